import { expect, test } from 'vitest'
import { anAway, MONDAY } from '@tests/support/builders'
import { aFamily } from '@tests/support/family'
import { checkAway, markAway } from './away'
import { type AwayDraft, awayLists, blankAway, firstRuns, planOfDraft } from './awayDraft'
import { archiveHero, eraseHero } from './heroes'

const planOf = (draft: Partial<AwayDraft>) => planOfDraft({ ...blankAway(MONDAY), ...draft })

test('one day ignores a last day that was typed, a range needs one, and a pattern may have none', () => {
  expect(planOf({ span: 'day', to: '2026-10-01' })).toMatchObject({ to: MONDAY, pattern: null })
  expect(checkAway(planOf({ span: 'range' }), MONDAY)).toMatchObject([{ field: 'to', code: 'no-day' }])
  expect(planOf({ span: 'pattern' })).toMatchObject({ to: null, pattern: { everyWeeks: 2 } })
})

test('parts and weekdays come out in order, however they were tapped', () => {
  expect(planOf({ span: 'pattern', parts: ['evening', 'morning'], weekdays: [7, 5] })).toMatchObject({
    parts: ['morning', 'evening'],
    pattern: { weekdays: [5, 7] },
  })
})

test('every other weekend runs from Friday to Sunday, a fortnight apart', () => {
  expect(firstRuns(planOf({ span: 'pattern', weekdays: [5, 6, 7] }), 2)).toEqual([
    { first: '2026-09-18', last: '2026-09-20' },
    { first: '2026-10-02', last: '2026-10-04' },
  ])
  expect(firstRuns(planOf({ span: 'pattern', weekdays: [5], to: '2026-09-16' }), 2)).toEqual([])
})

test('every away is in one list, however old, unless its only hero was erased', () => {
  const family = aFamily().goTo('2026-12-01')
  for (const day of ['2026-09-20', '2026-11-20', '2026-11-30', '2026-12-24', '2026-12-01'])
    family.must(markAway, anAway(day))
  family.must(markAway, anAway('2026-12-05', null, { heroIds: ['cy'] }))
  family.must(archiveHero, { heroId: 'cy', archived: true })
  family.must(eraseHero, { heroId: 'cy' })
  const lists = Object.values(awayLists(family.state, family.today))
  expect(lists.map((list) => list.map(({ from }) => from))).toEqual([
    ['2026-12-01', '2026-12-24'],
    ['2026-11-30', '2026-11-20'],
    ['2026-09-20'],
  ])
})
