import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import {
  aHero,
  anAway,
  aQuest,
  EVERYONE,
  mixedQuests,
  MONDAY,
  type QuestWish,
  steps,
  weekly,
} from '@tests/support/builders'
import { aFamily, found, type TestFamily } from '@tests/support/family'
import { moves, play } from '@tests/support/moves'
import { addDays, daysFrom } from '../calendar/days'
import { markAway } from '../gm/away'
import { excuse, markDone } from '../gm/catchUp'
import { addQuests } from '../gm/compendium'
import { addHero } from '../gm/heroes'
import { changeCalendar } from '../gm/settings'
import { sendBackClaim, undoVerdicts } from '../gm/verdicts'
import { claimQuest, takeBackClaim } from '../quests/claims'
import { beatenBosses, bossIdOf, bossNow, hpFor } from './boss'
import { changeBoss } from './bossSettings'
import { collectFame, fameIn, newTriumphs } from './collecting'
import { givePrize, undoPrize } from './prizes'
import { lastWeek, thisWeek } from './weeks'
import { workloadOf } from './workload'

const [TUESDAY, WEDNESDAY, FRIDAY, SATURDAY, SUNDAY, NEXT_MONDAY] = [
  '2026-09-15',
  '2026-09-16',
  '2026-09-18',
  '2026-09-19',
  '2026-09-20',
  '2026-09-21',
] as const

const familyWith = (...wishes: QuestWish[]) => aFamily({ quests: wishes.map(aQuest) })
const workOf = ({ state, today }: TestFamily) => workloadOf(state, thisWeek(state, today))
const boss = ({ state, today }: TestFamily) => found(bossNow(state, today), 'boss')
const health = (family: TestFamily) => `${boss(family).hp}/${boss(family).maxHp} ${boss(family).state}`

/** Ada's daily dishes have 21 steps a week, so the boss has 17 HP and her sixth day beats it. */
function beaten(): { family: TestFamily; claimIds: string[] } {
  const family = familyWith({})
  family.must(changeBoss, { prize: 'Pizza' })
  return { family, claimIds: family.claimOn(daysFrom(MONDAY, SATURDAY)).map((id) => family.approve(id)) }
}

describe('a week’s work', () => {
  it.each<[string, QuestWish, number]>([
    ['a daily quest of each hero', { heroIds: EVERYONE }, 21],
    ['a first-come quest once', { heroIds: EVERYONE, sharing: 'first-come' }, 7],
    ['turns once', { heroIds: EVERYONE, sharing: 'turns' }, 7],
    ['a Team quest once', { heroIds: EVERYONE, sharing: 'team', repeat: weekly(2, 6), miss: 'waits' }, 2],
    ['three times a week', { heroIds: ['ada', 'ben'], repeat: { kind: 'per-week', times: 3 } }, 6],
    ['no more times than are left', { repeat: { kind: 'per-week', times: 5 }, count: 2 }, 2],
    ['every third day after it is done', { repeat: { kind: 'after-done', days: 3 }, miss: 'waits' }, 3],
    ['a dated one-off', { repeat: { kind: 'once', dated: true }, start: FRIDAY, miss: 'waits' }, 1],
    ['no undated one-off', { repeat: { kind: 'once', dated: false } }, 0],
    ['no bounty', { repeat: { kind: 'bounty', perDay: 3 } }, 0],
    ['nothing after a quest’s end', { end: WEDNESDAY }, 3],
  ])('counts %s', (_, wish, times) => {
    const family = familyWith(wish)
    expect(workOf(family)).toHaveLength(times)
    family.claimOn(daysFrom(MONDAY, SUNDAY))
    expect(workOf(family), 'after the claims').toHaveLength(times)
  })

  it('leaves out days away, also of a weekly number', () => {
    const family = familyWith({}, { title: 'Piano', repeat: { kind: 'per-week', times: 4 } })
    family.must(markAway, anAway(WEDNESDAY, SATURDAY))
    expect(
      workOf(family)
        .map(({ title }) => title)
        .sort(),
    ).toEqual(['Dishes', 'Dishes', 'Dishes', 'Piano', 'Piano'])
  })

  it('keeps a shared quest while one of its heroes is at home', () => {
    const family = familyWith({ heroIds: ['ada', 'ben'], sharing: 'turns' })
    family.must(markAway, anAway(MONDAY, SUNDAY))
    expect(workOf(family)).toHaveLength(7)
  })

  it.each<QuestWish>([
    {},
    { heroIds: EVERYONE, sharing: 'turns' },
    { repeat: { kind: 'per-week', times: 7 } },
  ])('leaves out what is excused: %j', (wish) => {
    const family = familyWith(wish)
    family.must(excuse, { cells: [{ ...family.share(), day: MONDAY }] })
    expect(workOf(family)).toHaveLength(6)
  })

  it('follows a weekly number that is lowered midweek', () => {
    const family = familyWith({ repeat: { kind: 'per-week', times: 7 } }).goTo(TUESDAY)
    family.edit({ repeat: { kind: 'per-week', times: 2 } })
    expect(workOf(family)).toHaveLength(2)
  })

  it('is the same from its cache as when worked out afresh, whatever is played', () => {
    for (const run of fc.sample(moves(60, { gm: 12 }), { seed: 1, numRuns: 6 })) {
      const family = aFamily({ quests: mixedQuests() })
      for (const move of run) {
        play(family, move)
        const afresh = Object.assign(family.fork(), {
          state: { ...family.state, quest: new Map(family.state.quest) },
        })
        expect(workOf(family), move.name).toEqual(workOf(afresh))
      }
    }
  }, 60_000)

  it('counts a new hero from the day that they join', () => {
    const family = familyWith({}, { title: 'Piano', repeat: { kind: 'per-week', times: 5 } }).goTo(FRIDAY)
    family.must(addHero, { id: 'di', plan: aHero({ name: 'Di' }) })
    for (const title of ['Dishes', 'Piano']) family.edit({ heroIds: ['ada', 'di'] }, title)
    expect(workOf(family)).toHaveLength(7 + 5 + 3 + 2)
  })
})

describe('the boss’s HP', () => {
  const hpOf = (...wishes: QuestWish[]) => hpFor(workOf(familyWith(...wishes)))

  it('is the week’s steps, less a fifth', () => {
    expect(hpOf({ heroIds: EVERYONE })).toBe(51)
  })

  it('leaves room for the biggest quest that can lapse', () => {
    const big = { title: 'Garage', repeat: weekly(1), chores: steps(10) }
    expect(hpOf({ chores: steps(1) }, big)).toBe(7)
    expect(hpOf({ chores: steps(1) }, { ...big, miss: 'waits' })).toBe(14)
    expect(hpOf(big)).toBe(8)
  })

  it('is none when nothing is due, and then there is no boss', () => {
    const family = familyWith({ repeat: { kind: 'bounty', perDay: 1 } })
    family.approve(family.claim())
    expect(bossNow(family.state, family.today)).toBeUndefined()
  })
})

describe('a hit', () => {
  it('lands with the claim, and is lifted by a take-back or a send-back until it is done again', () => {
    const family = familyWith({})
    const claimId = family.claim()
    expect(health(family)).toBe('14/17 standing')
    family.must(takeBackClaim, { heroId: 'ada', claimId })
    expect(health(family)).toBe('17/17 standing')
    family.must(sendBackClaim, { claimId: family.claim() })
    expect(health(family)).toBe('17/17 standing')
    family.claim()
    expect(health(family)).toBe('14/17 standing')
  })

  it('lands once when two heroes claim a shared quest', () => {
    const family = familyWith({ heroIds: EVERYONE, sharing: 'first-come' })
    const { occurrence } = family.share()
    for (const heroId of ['ada', 'ben']) family.must(claimQuest, { heroId, occurrence })
    expect(health(family)).toBe('14/17 standing')
  })

  it('comes from a bounty too, and from a quest left over from last week', () => {
    const family = familyWith(
      {},
      { title: 'Shoes', repeat: { kind: 'bounty', perDay: 1 }, chores: steps(1) },
      { title: 'Letter', repeat: { kind: 'once', dated: true }, miss: 'waits' },
    ).goTo(NEXT_MONDAY)
    for (const title of ['Shoes', 'Letter']) family.claim('ada', title)
    expect(health(family)).toBe('13/17 standing')
  })
})

describe('the boss', () => {
  it('falls only once enough hits are approved', () => {
    const family = familyWith({})
    const claimIds = family.claimOn(daysFrom(MONDAY, SATURDAY))
    expect(health(family)).toBe('0/17 checking')
    for (const id of claimIds) family.approve(id)
    expect(boss(family)).toMatchObject({ state: 'beaten', fellOn: SATURDAY })
  })

  it('can be beaten after a miss on Monday', () => {
    const family = familyWith({ needsApproval: false })
    family.claimOn(daysFrom(TUESDAY, SUNDAY))
    expect(health(family)).toBe('0/17 beaten')
  })

  it('of last week can still be beaten by a late verdict, while the new one is whole', () => {
    const family = familyWith({ needsApproval: false })
    family.claimOn(daysFrom(MONDAY, FRIDAY))
    const cell = { ...family.goTo(SUNDAY).share(), day: SUNDAY }
    expect(beatenBosses(family.goTo(NEXT_MONDAY).state, family.today)).toEqual([])
    family.must(markDone, { cells: [cell] })
    expect(beatenBosses(family.state, family.today).map(({ fellOn }) => fellOn)).toEqual([SUNDAY])
    expect(health(family)).toBe('17/17 standing')
  })

  it('gets up after an undo, unless a hero has celebrated', () => {
    const { family, claimIds } = beaten()
    const celebrated = family.fork()
    celebrated.must(collectFame, { heroId: 'ben' })
    for (const each of [family, celebrated]) {
      each.must(undoVerdicts, { claimIds })
      each.must(addQuests, { plans: [aQuest({ title: 'Garage', chores: steps(20), miss: 'waits' })] })
    }
    expect([boss(family).state, boss(celebrated).state]).toEqual(['standing', 'beaten'])
  })

  it('is another one each week, in an order that follows from the family’s seed', () => {
    const { state } = aFamily()
    const weeks = Array.from({ length: 13 }, (_, index) => addDays(MONDAY, index * 7))
    const other = {
      ...state,
      family: new Map([['family', { ...found(state.family.get('family')), seed: 'x' }]]),
    }
    const order = weeks.map((week) => bossIdOf(state, week))
    expect(new Set(order).size).toBe(13)
    expect(weeks.map((week) => bossIdOf(other, week))).not.toEqual(order)
  })

  it('follows the family’s week, and no day is in two weeks when that changes', () => {
    const family = familyWith({}).goTo('2026-09-23')
    family.must(changeCalendar, { zone: 'Europe/Berlin', dayStartHour: 0, weekStart: 7 })
    expect(boss(family).week).toEqual({ first: SUNDAY, last: '2026-09-26' })
    expect(lastWeek(family.state, family.today)).toEqual({ first: MONDAY, last: SATURDAY })
  })

  it('can be turned off, and on again', () => {
    const { family } = beaten()
    family.must(changeBoss, { on: false })
    expect(bossNow(family.state, family.today)).toBeUndefined()
    expect(newTriumphs(family.state, 'ada', family.today)).toEqual([])
    family.must(changeBoss, { on: true })
    expect(boss(family)).toMatchObject({ state: 'beaten', prize: 'Pizza' })
  })
})

describe('a triumph', () => {
  const waiting = ({ state, today }: TestFamily) =>
    EVERYONE.filter((id) => newTriumphs(state, id, today).length)

  it('is every hero’s, once, and pays nothing', () => {
    const { family } = beaten()
    expect(waiting(family)).toEqual(EVERYONE)
    const outcome = family.act(collectFame, { heroId: 'ben' })
    const fame = fameIn(family.state, outcome.ok ? outcome.changes : [], family.today, 0)
    expect(fame).toMatchObject({ bosses: [{ prize: 'Pizza' }], badges: [{ id: 'first-boss' }] })
    expect(waiting(family)).toEqual(['ada', 'cy'])
    expect(family.balance('ben')).toEqual({ xp: 0, gp: 0, ap: 0 })
  })

  it('waits through the next week, for the heroes who had quests in its own', () => {
    const { family } = beaten()
    expect(waiting(family.goTo('2026-09-27'))).toEqual(['ada'])
    expect(waiting(family.goTo('2026-09-28'))).toEqual([])
  })
})

describe('the prize', () => {
  const prizes = ({ state, today }: TestFamily) =>
    beatenBosses(state, today).map(({ prize, isPrizeGiven }) => [prize, isPrizeGiven])

  it('is given for a beaten boss, also in the week after, and can be undone', () => {
    const { family } = beaten()
    family.goTo(NEXT_MONDAY).must(changeBoss, { prize: 'Bowling' })
    expect(family.refusal(givePrize, { week: NEXT_MONDAY })).toBe('no-such-row')
    family.must(givePrize, { week: MONDAY })
    expect(prizes(family)).toEqual([['Pizza', true]])
    family.must(undoPrize, { week: MONDAY })
    expect(prizes(family)).toEqual([['Pizza', false]])
    expect(family.refusal(undoPrize, { week: MONDAY })).toBe('nothing-to-undo')
    expect(boss(family).prize).toBe('Bowling')
  })

  it('is trimmed, may be empty, and has a longest length', () => {
    const { family } = beaten()
    expect(family.refusal(changeBoss, { prize: 'x'.repeat(81) })).toBe('prize: too-long')
    expect(family.act(changeBoss, { prize: ' Pizza ' })).toMatchObject({ changes: [] })
    family.must(changeBoss, { prize: ' ' })
    expect(family.refusal(givePrize, { week: MONDAY })).toBe('no-such-row')
  })
})
