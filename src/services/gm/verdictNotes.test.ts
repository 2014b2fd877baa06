import { expect, test } from 'vitest'
import { aQuest, MONDAY } from '@tests/support/builders'
import { aFamily } from '@tests/support/family'
import { addNote } from './verdictNotes'
import { approveClaim, undoVerdicts } from './verdicts'

test('a note leaves the verdict’s answer, pay and day as they were', () => {
  const family = aFamily({ quests: [aQuest()] })
  const claimId = family.claim()
  family.must(approveClaim, { claimId, reward: { xp: 1, gp: 2, ap: 3 } })
  family.goTo('2026-09-16').must(addNote, { claimId, note: ' Well done ' })
  expect(family.state.verdict.get(claimId)).toMatchObject({
    answer: 'approved',
    note: 'Well done',
    day: MONDAY,
  })
  expect(family.balance()).toEqual({ xp: 1, gp: 2, ap: 3 })
})

test('a note needs a standing verdict, and must fit', () => {
  const family = aFamily({ quests: [aQuest()] })
  const claimId = family.claim()
  expect(family.refusal(addNote, { claimId, note: 'Hi' })).toBe('no-such-row')
  family.approve(claimId)
  expect(family.refusal(addNote, { claimId, note: 'x'.repeat(501) })).toBe('note: too-long')
  family.must(undoVerdicts, { claimIds: [claimId] })
  expect(family.refusal(addNote, { claimId, note: 'Hi' })).toBe('no-such-row')
})
