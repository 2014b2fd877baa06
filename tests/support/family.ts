import type { Quest } from '@/model/rows'
import { ROW_SCHEMAS } from '@/model/schemas'
import { applyChanges, emptyState, type FamilyState } from '@/model/state'
import type { Day, Instant } from '@/model/terms'
import { daysFrom, laterOf, MINUTE } from '@/services/calendar/days'
import { calendarOf, nowIn } from '@/services/calendar/familyCalendar'
import { instantOf } from '@/services/calendar/zone'
import { eventIn, type GameEvent } from '@/services/events'
import { addQuests, saveQuest } from '@/services/gm/compendium'
import { markClaimsFromTheFuture } from '@/services/gm/settings'
import { approveClaim } from '@/services/gm/verdicts'
import { conditionOf } from '@/services/hero/condition'
import { streakOf } from '@/services/hero/streak'
import type { Action, Context, Outcome } from '@/services/outcome'
import { boardOf } from '@/services/quests/board'
import { allQuests } from '@/services/quests/catalog'
import { claimQuest } from '@/services/quests/claims'
import type { Share } from '@/services/quests/keys'
import { balanceOf } from '@/services/town/purse'
import { foundFamily } from '@/services/setup/foundFamily'
import { aFamilyPlan, type FamilyWish, MONDAY, type QuestWish, withWish } from './builders'

export function found<Value>(value: Value | undefined, what = 'value'): Value {
  if (value === undefined) throw new Error(`There is no ${what}.`)
  return value
}

/** `2026-09-14` (at 08:00) and `2026-09-14 23:30` are on the wall clock. With a `T`, it is an ISO instant. */
export function instantIn(zone: string, moment: string): Instant {
  if (moment.includes('T')) return Date.parse(moment)
  const [day = '', time = '08:00'] = moment.split(' ')
  return instantOf(day, time, { zone, dayStartHour: 0 })
}

/** A family in memory, on one device with a clock that tests set. Every action goes through the real services. */
export class TestFamily {
  state: FamilyState = emptyState()
  at: Instant = 0
  device = 'tablet'
  latestDay: Day = ''
  idsMade = 0

  get now() {
    return nowIn(this.state, this.at)
  }

  get today(): Day {
    return this.now.day
  }

  get context(): Context {
    const { now, device } = this
    const newId = () => `${device}-${String(++this.idsMade).padStart(4, '0')}`
    return { now, latestDay: laterOf(this.latestDay, now.day), device, newId }
  }

  /** A copy that goes its own way from here. */
  fork(device = this.device): TestFamily {
    return Object.assign(new TestFamily(), this, { device })
  }

  /** As the app does, it notes the latest day seen, and marks claims from the future when set back. */
  setClock(at: Instant): this {
    this.at = at
    if (this.today < this.latestDay) this.must(markClaimsFromTheFuture, null)
    else this.latestDay = this.today
    return this
  }

  goTo(moment: string): this {
    return this.setClock(instantIn(calendarOf(this.state).zone, moment))
  }

  wait(minutes: number): this {
    return this.setClock(this.at + minutes * MINUTE)
  }

  /** Saves what an action changes. It throws on a row that could not be read back. */
  act<Input>(action: Action<Input>, input: Input): Outcome {
    const outcome = action(this.state, input, this.context)
    if (!outcome.ok) return outcome
    for (const { op, row } of outcome.changes) if (op === 'put') ROW_SCHEMAS[row.kind].parse(row)
    this.state = applyChanges(this.state, outcome.changes, this.device)
    return outcome
  }

  /** Throws on a refusal. */
  must<Input>(action: Action<Input>, input: Input): GameEvent[] {
    const outcome = this.act(action, input)
    if (!outcome.ok) throw new Error(`Refused: ${JSON.stringify(outcome.refusal)}`)
    return outcome.events
  }

  /** The refusal's code, or for a form its problems as `field: code`. Null when the action went through. */
  refusal<Input>(action: Action<Input>, input: Input): string | null {
    const outcome = this.act(action, input)
    if (outcome.ok) return null
    const { code, problems } = outcome.refusal
    return problems.map((problem) => `${problem.field}: ${problem.code}`).join(', ') || code
  }

  quest(title = 'Dishes'): Quest {
    const quest = allQuests(this.state).find((each) => each.title === title)
    return found(quest, `quest "${title}"`)
  }

  edit(wish: QuestWish, title?: string): void {
    const quest = this.quest(title)
    this.must(saveQuest, { questId: quest.questId, plan: withWish(quest, wish) })
  }

  board(heroId = 'ada') {
    return boardOf(this.state, heroId, this.today)
  }

  /** The board in short, such as `['Dishes: open', 'Room: overdue']`. */
  glance(heroId = 'ada'): string[] {
    return this.board(heroId).map(
      ({ quest, state, overdue }) => `${quest.title}: ${state === 'open' && overdue ? 'overdue' : state}`,
    )
  }

  /** The first card with that title, or of any title; an open one if there is one. */
  card(heroId = 'ada', title?: string) {
    const cards = this.board(heroId).filter(({ quest }) => title === undefined || quest.title === title)
    const card = cards.find(({ state }) => state === 'open') ?? cards[0]
    return found(card, `card for ${heroId} on ${this.today}`)
  }

  share(heroId = 'ada', title?: string): Share {
    return { heroId, occurrence: this.card(heroId, title).occurrence }
  }

  /** "I did it". Returns the claim's id. */
  claim(heroId = 'ada', title?: string): string {
    return found(eventIn(this.must(claimQuest, this.share(heroId, title)), 'claimed')).claimId
  }

  approve(claimId: string): string {
    this.must(approveClaim, { claimId })
    return claimId
  }

  /** Goes to each day in turn, and claims all that is open. Returns the claims' ids. */
  claimOn(days: Day[], heroId = 'ada'): string[] {
    return days.flatMap((day) =>
      this.goTo(day)
        .board(heroId)
        .filter(({ state }) => state === 'open')
        .map(({ quest }) => this.claim(heroId, quest.title)),
    )
  }

  /** The days on which something would fall due, if nothing more were done. */
  dueDays(first: Day, last: Day, heroId = 'ada'): Day[] {
    return daysFrom(first, last).filter((day) =>
      boardOf(this.state, heroId, day).some(({ dueDay }) => dueDay === day),
    )
  }

  balance(heroId = 'ada') {
    return balanceOf(this.state, heroId, this.today)
  }

  streak(heroId = 'ada') {
    return streakOf(this.state, heroId, this.today)
  }

  condition(heroId = 'ada') {
    return conditionOf(this.state, found(this.state.hero.get(heroId), 'such hero'), this.now)
  }
}

/** Hashing a PIN is slow on purpose, so each set-up is only run once. */
const founded = new Map<string, TestFamily>()

/** Founded at `at`, which is `MONDAY` at 08:00 unless given. See `aFamilyPlan`. */
export function aFamily({
  at = MONDAY,
  quests = [],
  ...wish
}: FamilyWish & { at?: string } = {}): TestFamily {
  const key = JSON.stringify([at, wish])
  if (!founded.has(key)) {
    const plan = aFamilyPlan(wish)
    const first = new TestFamily()
    first.at = instantIn(plan.calendar.zone, at)
    first.must(foundFamily, plan)
    founded.set(key, first.wait(0))
  }
  const family = found(founded.get(key)).fork()
  family.must(addQuests, { plans: quests })
  return family
}
