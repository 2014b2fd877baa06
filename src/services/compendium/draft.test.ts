import { aQuest, MONDAY, mixedQuests, weekly } from '@tests/support/builders'
import { describe, expect, test } from 'vitest'
import { checkPlan, tidyPlan } from '../quests/questPlan'
import {
  blankChore,
  blankDraft,
  copyOf,
  draftOf,
  endingOf,
  moved,
  planOf,
  type QuestDraft,
  withEnding,
  withKind,
} from './draft'

const guess = (title: string) => (title.includes('cat') ? 'cat-face' : undefined)
const aDraft = (wish: Partial<QuestDraft> = {}) => ({
  ...blankDraft(MONDAY, ['ada']),
  title: 'Feed the cat',
  ...wish,
})
const saved = (draft: QuestDraft) => tidyPlan(planOf(draft, guess))
const stepsNamed = (...titles: string[]) =>
  titles.map((title, index) => ({ id: `step-${index + 1}`, title, picture: null, minutes: 5 }))

describe('a new draft', () => {
  test('needs only a title', () => {
    expect(checkPlan(planOf(aDraft(), guess))).toEqual([])
    expect(saved(aDraft())).toMatchObject({
      picture: 'cat-face',
      beastId: 'kibble-snatcher',
      chores: [{ title: 'Feed the cat', picture: 'cat-face', minutes: 5 }],
      reward: { xp: 20, gp: 5, ap: 10 },
      miss: 'lapses',
      needsApproval: true,
    })
  })

  test('keeps what was chosen, whatever the title and the stars say', () => {
    const chosen = {
      picture: 'bone',
      beastId: 'snoozle',
      reward: { xp: 1, gp: 0, ap: 3 },
      miss: 'waits',
    } as const
    expect(saved(aDraft({ ...chosen, stars: 5 }))).toMatchObject(chosen)
  })

  test('drops blank steps at the end, and names one in the middle', () => {
    expect(saved(aDraft({ chores: stepsNamed('Rinse', ' ', '') })).chores).toHaveLength(1)
    const problems = checkPlan(planOf(aDraft({ chores: stepsNamed('Rinse', '', 'Fill') }), guess))
    expect(problems.map(({ field }) => field)).toEqual(['chores.1.title'])
  })

  test('a lone unnamed step keeps a picture that was picked for it', () => {
    const chores = [{ ...blankChore([]), picture: 'bone' }]
    expect(saved(aDraft({ chores })).chores).toMatchObject([{ title: 'Feed the cat', picture: 'bone' }])
  })

  test('an empty title is one problem, also when the unnamed step has a picture', () => {
    const plan = planOf(aDraft({ title: '', chores: [{ ...blankChore([]), picture: 'bone' }] }), guess)
    expect(checkPlan(plan).map(({ field }) => field)).toEqual(['title'])
  })

  test('an end that a one-off hides is neither saved nor a problem', () => {
    const schedule = { repeat: { kind: 'once', dated: true }, start: MONDAY, end: '', count: NaN } as const
    expect(saved(aDraft({ schedule })).schedule).toMatchObject({ end: null, count: null })
  })
})

describe('a saved quest', () => {
  test.each(mixedQuests())('"$title" comes back from the editor as it went in', (plan) => {
    expect(saved(draftOf(plan))).toEqual(plan)
  })

  test('its defaults go on following: the step its title, the rewards its stars, the miss its schedule', () => {
    const draft = draftOf(saved(aDraft()))
    const schedule = { ...draft.schedule, repeat: weekly(6) }
    expect(saved({ ...draft, title: 'Feed Tom', stars: 4, schedule })).toMatchObject({
      chores: [{ id: 'step-1', title: 'Feed Tom' }],
      reward: { xp: 50, gp: 12, ap: 25 },
      miss: 'waits',
    })
  })

  test('a copy starts today, without an end that has passed', () => {
    const old = aQuest({ start: '2026-01-05', end: '2026-02-01' })
    expect(copyOf(old, MONDAY).schedule).toMatchObject({ start: MONDAY, end: null })
  })

  test('another kind of schedule starts today, and going back restores the saved one', () => {
    const { schedule } = aQuest({ start: '2026-01-05', repeat: { kind: 'days', every: 3 } })
    const once = withKind(schedule, 'once', MONDAY, schedule)
    expect(once).toMatchObject({ start: MONDAY, repeat: { kind: 'once', dated: true } })
    expect(withKind(once, 'days', MONDAY, schedule)).toEqual(schedule)
  })
})

test('a schedule ends on a day or after a count, never both', () => {
  const byDay = withEnding(aQuest({ count: 3 }).schedule, 'day', MONDAY)
  expect([endingOf(byDay), byDay.end, byDay.count]).toEqual(['day', '2026-10-12', null])
  const byCount = withEnding(byDay, 'count', MONDAY)
  expect([endingOf(byCount), byCount.end, byCount.count]).toEqual(['count', null, 10])
})

test.each([
  [1, -1, 'bac'],
  [1, 1, 'acb'],
  [0, -1, 'abc'],
  [2, 1, 'abc'],
] as const)('moving item %i of abc by %i gives %s', (index, by, order) => {
  expect(moved([...'abc'], index, by).join('')).toBe(order)
})
