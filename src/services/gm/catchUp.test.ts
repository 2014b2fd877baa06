import { describe, expect, it } from 'vitest'
import { anAway, aQuest, type QuestWish, weekly } from '@tests/support/builders'
import { aFamily, type TestFamily } from '@tests/support/family'
import { eventIn } from '../events'
import { waitingClaims } from './approvals'
import { markAway } from './away'
import { catchUpGrid, excuse, markDone, undoExcuses } from './catchUp'
import { sendBackClaim, undoVerdicts } from './verdicts'

const familyWith = (wish: QuestWish = {}) => aFamily({ quests: [aQuest(wish)] })
const row = (family: TestFamily) =>
  catchUpGrid(family.state, 'ada', '2026-09-14', family.today, family.today).rows[0]!.cells
const results = (family: TestFamily) =>
  row(family)
    .map((cell) => cell?.result ?? '-')
    .join(' ')
const cellsThatAre = (family: TestFamily, result: string) => ({
  cells: row(family).flatMap((cell) => (cell?.result === result ? [cell] : [])),
})
const today = (family: TestFamily) => ({ cells: [{ ...family.share(), day: family.today }] })

/** Monday was claimed, and the next three days forgotten. */
function forgetful(): TestFamily {
  const family = familyWith()
  family.approve(family.claim())
  return family.goTo('2026-09-18')
}

describe('the catch-up grid', () => {
  it('shows what became of each day', () => {
    const family = forgetful()
    family.must(markAway, anAway('2026-09-16'))
    expect(results(family)).toBe('done missed - missed open')
  })

  it('reaches 31 days back, and neither ahead nor to a day with nothing due', () => {
    const family = familyWith()
    const cell = { ...family.share(), day: '2026-09-14' }
    expect(family.refusal(markDone, { cells: [{ ...cell, day: '2026-09-15' }] })).toBe('not-due')
    expect(family.refusal(excuse, { cells: [{ ...cell, heroId: 'ben' }] })).toBe('not-due')
    expect(
      family
        .fork()
        .goTo('2026-10-16')
        .refusal(markDone, { cells: [cell] }),
    ).toBe('too-long-ago')
    expect(family.goTo('2026-10-15').refusal(markDone, { cells: [cell] })).toBeNull()
  })
})

describe('marking done', () => {
  it('pays each day once, at that day’s reward, and mends the streak', () => {
    const family = forgetful()
    family.edit({ reward: { xp: 0, gp: 100, ap: 0 } })
    const missed = cellsThatAre(family, 'missed')
    family.must(markDone, missed)
    family.must(markDone, missed)
    expect([family.balance().gp, family.streak().current]).toEqual([20, 4])
  })

  it('is undone as one, and leaves nothing to judge', () => {
    const family = forgetful()
    const { claimIds } = eventIn(family.must(markDone, cellsThatAre(family, 'missed')), 'judged')!
    family.must(undoVerdicts, { claimIds })
    expect(results(family)).toBe('done missed missed missed open')
    expect([family.balance().gp, waitingClaims(family.state, family.today)]).toEqual([5, []])
  })

  it('approves the hero’s own claim if one is waiting', () => {
    const family = familyWith()
    family.claim()
    family.must(markDone, today(family))
    expect([family.state.claim.size, family.balance().gp]).toEqual([1, 5])
  })

  it('counts a quest that was sent back for its first day, as the hero’s own claim would', () => {
    const family = familyWith({ repeat: weekly(1) })
    family.must(sendBackClaim, { claimId: family.claim() })
    family.goTo('2026-09-15').must(markDone, today(family))
    expect([results(family), family.glance()]).toEqual(['done -', ['Dishes: done']])
  })
})

describe('an excuse', () => {
  it('pays nothing, neither adds to the streak nor breaks it, and can be undone', () => {
    const family = forgetful()
    const { cells } = cellsThatAre(family, 'missed')
    family.must(excuse, { cells })
    expect([family.balance().gp, family.streak().current]).toEqual([5, 1])
    family.must(undoExcuses, { shares: cells })
    expect(family.streak().current).toBe(0)
  })

  it('takes an overdue quest off the board, and mends the day it fell due', () => {
    const family = familyWith({ repeat: weekly(1), miss: 'waits' }).goTo('2026-09-16')
    family.must(excuse, today(family))
    expect([results(family), family.glance()]).toEqual(['excused - -', []])
  })

  it('is refused for what was claimed in time, but forgives a late claim and leaves its pay', () => {
    const family = familyWith({ repeat: weekly(1), miss: 'waits' })
    family.approve(family.goTo('2026-09-15').claim())
    expect(family.refusal(excuse, today(family))).toBe('already-claimed')
    family.must(excuse, cellsThatAre(family, 'late'))
    expect([results(family), family.balance().gp]).toEqual(['excused -', 5])
  })

  it('starts a quest that counts from its last time afresh, with no new miss behind it', () => {
    const family = familyWith({ repeat: { kind: 'after-done', days: 2 }, miss: 'waits' }).goTo('2026-09-19')
    family.must(excuse, cellsThatAre(family, 'missed'))
    expect([results(family), family.glance()]).toEqual(['excused - - - - -', []])
    expect(family.dueDays('2026-09-19', '2026-09-30')).toEqual(['2026-09-21'])
  })
})
