import { expect, test } from 'vitest'
import { aQuest, EVERYONE, MONDAY } from '@tests/support/builders'
import { aFamily } from '@tests/support/family'
import { catchUpGrid, markDone } from './catchUp'
import {
  breaksStreak,
  canMarkDone,
  catchUpWeek,
  cellsOf,
  firstComesPaidTwice,
  isWaiting,
  markedClaimId,
} from './catchUpWeek'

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

test('a claim is waiting until it is approved', () => {
  const family = aFamily({ quests: [aQuest()] })
  const claimId = family.claim()
  const waiting = () =>
    cellsOf(catchUpGrid(family.state, 'ada', MONDAY, MONDAY, MONDAY)).map((cell) =>
      isWaiting(family.state, cell, MONDAY),
    )
  expect(waiting()).toEqual([true])
  family.approve(claimId)
  expect(waiting()).toEqual([false])
})

test('only a First come occurrence that is picked for several heroes counts as paid twice', () => {
  const quests = [
    aQuest({ heroIds: EVERYONE }),
    aQuest({ title: 'Cat', heroIds: EVERYONE, sharing: 'first-come' }),
  ]
  const { state, today } = aFamily({ quests }).goTo('2026-09-15')
  const cells = (heroId: string) => cellsOf(catchUpGrid(state, heroId, MONDAY, today, today))
  expect([cells('ada'), EVERYONE.flatMap(cells)].map(firstComesPaidTwice)).toEqual([0, 2])
})
