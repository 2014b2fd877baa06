import { stateOf } from '@/model/state'
import { type Day, DAY_PARTS, type DayPart, type TimeOfDay } from '@/model/terms'
import { addDays, daysBetween, daysFrom, weekdayOf } from '@/services/calendar/days'
import { isAway } from '@/services/calendar/presence'
import { collectFame } from '@/services/fame/collecting'
import { markAway, markSickToday } from '@/services/gm/away'
import { withdraw } from '@/services/gm/banking'
import { markNewsSeen, newsOf } from '@/services/hero/news'
import { weeksDue } from '@/services/town/paydays'
import { found, type TestFamily } from '@tests/support/family'
import { Actor, type Doings } from './Actor'
import { delve, visitTemple } from './adventures'
import { type Audit, audit, auditPaydays } from './audit'
import { type First, noteFirsts } from './firsts'
import { foundTheFamily } from './founding'
import { Household } from './Household'
import { goThroughApprovals, holdPayday, review } from './parents'
import { CHILDREN, FIRST_DAY, HOLIDAYS } from './people'
import { Player } from './Player'
import { castAPower } from './powers'
import { doQuests, leaveAFightOn } from './quests'
import { Shopper } from './shopping'

const TIMES: Record<DayPart, TimeOfDay> = { morning: '07:00', afternoon: '14:30', evening: '18:00' }
/** This many days in, both parents change the children's terms and a quest's pay, apart. */
const REVIEWS = [16, 180]

export interface Life {
  player: Player
  shopper: Shopper
  firsts: First[]
  /** Days on which they had had every big reward on the stall. */
  dreamless: number
}

/** Three children at one tablet, and two parents with a phone each, day after day. */
export class Year {
  readonly doings: Doings = new Map()
  readonly audited: Audit = { compared: 0, faults: [] }
  readonly days: Day[] = []
  readonly tablet: TestFamily = foundTheFamily()
  readonly household = new Household(this.tablet)
  readonly lives: Life[]
  private readonly parents: Actor[]
  private readonly fate: Actor
  private busyUntil: Day = ''

  constructor(seed: string) {
    this.fate = new Actor(this.tablet, seed, this.doings)
    this.parents = ['phone-1', 'phone-2'].map(
      (name) => new Actor(this.household.join(name), `${seed}/${name}`, this.doings),
    )
    this.lives = CHILDREN.map((child) => {
      const player = new Player(child, this.tablet, seed, this.doings)
      return { player, shopper: new Shopper(player), firsts: [], dreamless: 0 }
    })
  }

  /** The books are checked each week on every device, and at the end on all of history with no summary. */
  live(count: number): this {
    for (const day of daysFrom(FIRST_DAY, addDays(FIRST_DAY, count - 1))) {
      this.days.push(day)
      try {
        if (!HOLIDAYS.some(([from, to]) => from <= day && day <= to)) this.liveDay(day)
      } catch (cause) {
        throw new Error(`The family got no further than ${day}.`, { cause })
      }
      if (weekdayOf(day) === 3 || this.days.length === count) this.checkBooks(day, this.days.length === count)
    }
    return this
  }

  private checkBooks(day: Day, isLast: boolean): void {
    this.household.syncAll()
    const { rows } = this.household
    const devices = [this.fate, ...this.parents].map(({ device }) => [device.device, device.state])
    const views = Object.fromEntries(isLast ? [...devices, ['all of history', stateOf(rows)]] : devices)
    this.record(audit(rows, views, day))
  }

  private record({ compared, faults }: Audit): void {
    this.audited.compared += compared
    this.audited.faults.push(...faults)
  }

  private liveDay(day: Day): void {
    const { household, tablet, fate } = this
    fate.arrive(day, '06:30')
    household.closeOldMonths(day)
    const isOnline = fate.dice.chance(92)
    if (!isOnline) fate.note('days with the tablet offline')
    this.wakeUp(day)
    if (isOnline) household.sync(tablet)
    const awake = this.lives.filter(({ player }) => !player.isIdle)
    for (const part of DAY_PARTS) {
      for (const { player } of awake) {
        player.arrive(day, TIMES[part])
        if (part === 'afternoon' && player.dice.chance(35)) castAPower(player, 'life')
        doQuests(player, part)
      }
    }
    for (const life of awake) this.spendEvening(life)
    const last = awake.find(({ player }) => player.feelsLike('fights'))
    if (last && weekdayOf(day) === 6) leaveAFightOn(last.player)
    for (const life of this.lives) if (!life.shopper.dream) life.dreamless++
    if (isOnline) household.sync(tablet)
    this.parentsEvening(day)
  }

  /** A parent marks a sick day that morning, or only on the next. */
  private wakeUp(day: Day): void {
    const { dice } = this.fate
    for (const { player } of this.lives) {
      const { heroId } = player
      const isSick = dice.chance(2)
      const isAwayNow = isAway(player.state, heroId, day)
      const wasIdle = player.isIdle
      player.isIdle = isSick || isAwayNow || player.feelsLike('doesNothing') || (wasIdle && dice.chance(20))
      const isMarkedLate = wasIdle && dice.chance(5)
      if (!isSick && !isMarkedLate) continue
      const parent = dice.pick(this.parents)
      parent.arrive(day, '06:45')
      const [from, parts] = [addDays(day, -1), [...DAY_PARTS]]
      if (isSick) parent.does('sick days', markSickToday, { heroId, label: 'Sick' })
      else
        parent.does('sick days', markAway, {
          heroIds: [heroId],
          from,
          to: from,
          parts,
          pattern: null,
          label: 'Sick',
        })
      this.household.sync(parent.device)
    }
  }

  private spendEvening({ player, shopper, firsts }: Life): void {
    const { heroId } = player
    const { tidings, newLevel } = newsOf(player.state, heroId, player.today)
    player.does(null, markNewsSeen, { heroId, ids: tidings.map(({ id }) => id), level: newLevel })
    player.does(null, collectFame, { heroId })
    noteFirsts(player, firsts)
    shopper.goShopping()
    if (player.feelsLike('visitsTemple')) visitTemple(player)
    if (player.feelsLike('delves')) delve(player)
    noteFirsts(player, firsts)
  }

  private payday(parent: Actor): void {
    const { state, today, device } = parent
    for (const { id } of CHILDREN)
      this.household.openHistory(addDays(weeksDue(state, id, today)[0]?.week ?? today, -7))
    const since = device.at
    holdPayday(parent)
    this.record(auditPaydays(this.household.rowsOn(device), since))
  }

  /** Both fetch before either sends, so on some evenings they answer the same claims and hold the same payday. */
  private parentsEvening(day: Day): void {
    const { household, fate } = this
    if (fate.dice.chance(4)) this.busyUntil = addDays(day, fate.dice.whole(2, 4))
    const isReview = REVIEWS.includes(daysBetween(FIRST_DAY, day))
    const present = this.parents.filter(
      (_, index) => isReview || (day > this.busyUntil && fate.dice.chance(index === 0 ? 70 : 35)),
    )
    for (const { device } of present) household.sync(device)
    for (const parent of present) {
      parent.arrive(day, parent === present[0] ? '21:30' : '23:40')
      goThroughApprovals(parent)
      if (weekdayOf(day) === 7) this.payday(parent)
      if (isReview) review(parent)
    }
    for (const { player, shopper } of present[0] ? this.lives : []) {
      const gp = shopper.asksFor
      if (gp > 0) found(present[0]).tries('withdrawals', withdraw, { heroId: player.heroId, gp })
    }
    // A phone with no signal sends its evening's work the next time that it is used.
    for (const { device } of present) if (fate.dice.chance(90)) household.sync(device)
  }
}
