import { describe, expect, it } from 'vitest'
import { rowsOf, stateOf } from '@/model/state'
import { aQuest, type QuestWish, weekly } from '@tests/support/builders'
import { aFamily } from '@tests/support/family'
import { takeBackClaim } from '../quests/claims'
import { waitingClaims } from './approvals'
import { approveAll, approveClaim, sendBackClaim, undoVerdicts } from './verdicts'

function claimed(wish: QuestWish = {}) {
  const family = aFamily({ quests: [aQuest(wish)] })
  return { family, claimId: family.claim() }
}

describe('an approval', () => {
  it('pays once, however often and wherever it is given', () => {
    const { family, claimId } = claimed()
    const phone = family.fork('phone')
    for (const device of [family, phone]) device.approve(claimId)
    expect(family.refusal(approveClaim, { claimId })).toBe('already-judged')
    family.state = stateOf([...rowsOf(family.state), ...rowsOf(phone.state)])
    expect(family.balance()).toEqual({ xp: 20, gp: 5, ap: 10 })
  })

  it('can pay more or less, which an undo forgets', () => {
    const { family, claimId } = claimed()
    expect(family.refusal(approveClaim, { claimId, reward: { xp: 0, gp: -1, ap: 0 } })).toBe(
      'reward.gp: whole-number',
    )
    family.must(approveClaim, { claimId, reward: { xp: 0, gp: 9, ap: 1 } })
    expect(family.balance()).toEqual({ xp: 0, gp: 9, ap: 1 })
    family.must(undoVerdicts, { claimIds: [claimId] })
    family.approve(claimId)
    expect(family.balance()).toEqual({ xp: 20, gp: 5, ap: 10 })
  })

  it('that comes late counts for the day of the claim', () => {
    const { family, claimId } = claimed()
    family.goTo('2026-09-15').approve(claimId)
    expect([family.streak().current, family.glance()]).toEqual([1, ['Dishes: open']])
  })

  it('can’t be given to a claim that was taken back', () => {
    const { family, claimId } = claimed()
    family.must(takeBackClaim, { heroId: 'ada', claimId })
    expect(family.refusal(approveClaim, { claimId })).toBe('already-judged')
  })

  it('of all covers only the claims that were shown', () => {
    const { family, claimId } = claimed({ heroIds: ['ada', 'ben'] })
    family.claim('ben')
    expect(family.must(approveAll, { claimIds: [claimId, claimId, 'gone'] })).toEqual([
      { type: 'judged', claimIds: [claimId] },
    ])
    expect([family.balance('ada').gp, family.balance('ben').gp]).toEqual([5, 0])
  })
})

describe('a send-back', () => {
  it('returns the quest, with its note, until the end of the next day', () => {
    const { family, claimId } = claimed({ repeat: weekly(1) })
    family.goTo('2026-09-16').must(sendBackClaim, { claimId, note: ' The pans too ' })
    expect(family.goTo('2026-09-17 23:59').card()).toMatchObject({
      state: 'open',
      sentBack: { note: 'The pans too' },
    })
    expect(family.goTo('2026-09-18 00:00').glance()).toEqual([])
  })

  it('keeps the streak if it is put right in time, beside the new day’s quest', () => {
    const { family, claimId } = claimed()
    family.must(sendBackClaim, { claimId })
    expect(family.claimOn(['2026-09-15'])).toHaveLength(2)
    expect(family.streak().current).toBe(2)
  })

  it('ends the streak only once the time to put it right has passed', () => {
    const { family } = claimed({ repeat: weekly(1, 2) })
    family.must(sendBackClaim, { claimId: family.goTo('2026-09-15').claim() })
    expect(family.goTo('2026-09-16').streak().current).toBe(1)
    expect(family.goTo('2026-09-17').streak().current).toBe(0)
  })

  it('revokes a claim that paid at once, and the next one waits', () => {
    const { family, claimId } = claimed({ needsApproval: false })
    family.must(sendBackClaim, { claimId })
    family.claim()
    expect([family.balance().gp, family.glance()]).toEqual([0, ['Dishes: waiting']])
  })

  it('is refused for a claim that has its verdict', () => {
    const { family, claimId } = claimed()
    expect(family.refusal(sendBackClaim, { claimId: family.approve(claimId) })).toBe('already-judged')
  })
})

describe('an undo', () => {
  it('of an approval takes back the pay and the level, and the claim waits again', () => {
    const { family, claimId } = claimed({ reward: { xp: 100, gp: 5, ap: 0 } })
    expect(family.refusal(undoVerdicts, { claimIds: [claimId] })).toBe('nothing-to-undo')
    family.approve(claimId)
    expect(family.condition().level).toBe(2)
    family.must(undoVerdicts, { claimIds: [claimId] })
    expect(family.condition()).toMatchObject({ level: 1, hp: 60, maxHp: 60 })
    expect([family.balance().gp, family.glance()]).toEqual([0, ['Dishes: waiting']])
  })

  it('of a send-back mends the streak, and pays again what had paid at once', () => {
    const { family, claimId } = claimed({ needsApproval: false, repeat: weekly(1) })
    family.must(sendBackClaim, { claimId })
    family.goTo('2026-09-18').must(undoVerdicts, { claimIds: [claimId] })
    expect([family.balance().gp, family.streak().current]).toEqual([5, 1])
  })

  it('of a send-back that was already put right leaves one claim to judge', () => {
    const { family, claimId } = claimed()
    family.must(sendBackClaim, { claimId })
    const again = family.claim()
    family.must(undoVerdicts, { claimIds: [claimId] })
    expect(waitingClaims(family.state, family.today).map(({ claim }) => claim.id)).toEqual([again])
  })
})
