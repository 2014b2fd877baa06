import { expect, test } from 'vitest'
import { aQuest, MONDAY } from '@tests/support/builders'
import { aFamily } from '@tests/support/family'
import { catchUpGrid, markDone } from './catchUp'
import { breaksStreak, canMarkDone, catchUpWeek, cellsOf, markedClaimId } from './catchUpWeek'

test('weeks go back from today, and stop 31 days ago', () => {
  const { state } = aFamily()
  expect([0, 3, 4].map((weeksBack) => catchUpWeek(state, '2026-12-31', weeksBack))).toEqual([
    { first: '2026-12-25', last: '2026-12-31', hasEarlier: true },
    { first: '2026-12-04', last: '2026-12-10', hasEarlier: true },
    { first: '2026-11-30', last: '2026-12-06', hasEarlier: false },
  ])
})

test('there is no week before the family’s first', () => {
  const { state } = aFamily()
  expect(catchUpWeek(state, '2026-09-20', 0).hasEarlier).toBe(false)
  expect(catchUpWeek(state, '2026-09-21', 0).hasEarlier).toBe(true)
})

test('today’s quest can be marked done but isn’t missed, and only the Game Master’s marks can be undone', () => {
  const family = aFamily({ quests: [aQuest()] })
  family.approve(family.claim())
  const { today } = family.goTo('2026-09-17')
  const cells = () => cellsOf(catchUpGrid(family.state, 'ada', MONDAY, today, today))
  family.must(markDone, { cells: cells().slice(1, 2) })
  expect(cells().map(breaksStreak)).toEqual([false, false, true, false])
  expect(cells().map(canMarkDone)).toEqual([false, false, true, true])
  expect(cells().map((cell) => !!markedClaimId(family.state, cell, today))).toEqual([
    false,
    true,
    false,
    false,
  ])
})
