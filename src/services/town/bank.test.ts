import { describe, expect, it } from 'vitest'
import { documentOf } from '@/model/documents'
import { aQuest } from '@tests/support/builders'
import { aFamily, found } from '@tests/support/family'
import { agreeTerms, giveGold, goldOf, stockTreat, ticketFor } from '@tests/support/gold'
import { daysFrom } from '../calendar/days'
import { eventIn } from '../events'
import { setTerms, undoWithdrawal, withdraw } from '../gm/banking'
import { markDone } from '../gm/catchUp'
import { undoVerdicts } from '../gm/verdicts'
import { deposit, goalOf, setGoal } from './bank'
import { buy } from './shopping'
import { stakeOf } from './stake'

const heroId = 'ada'

describe('savings', () => {
  it('take whole gold from the purse, and no more than is there', () => {
    const family = giveGold(aFamily(), 10)
    expect([0, 1.5, NaN, 11, 7].map((gp) => family.refusal(deposit, { heroId, gp }))).toEqual([
      ...Array(3).fill('gp: whole-number'),
      'not-enough-gp',
      null,
    ])
    expect(goldOf(family)).toEqual([3, 7])
  })

  it('can’t be spent in the game', () => {
    const family = giveGold(aFamily(), 10)
    stockTreat(family)
    family.must(deposit, { heroId, gp: 10 })
    expect(family.refusal(buy, ticketFor(family))).toBe('not-enough-gp')
  })

  it('come out by the Game Master alone, who can undo that but not a deposit', () => {
    const family = giveGold(aFamily(), 10)
    family.must(deposit, { heroId, gp: 10 })
    expect(family.refusal(withdraw, { heroId, gp: 11 })).toBe('gp: more-than-balance')
    const transferId = found(eventIn(family.must(withdraw, { heroId, gp: 4 }), 'saved')).id
    expect(goldOf(family)).toEqual([4, 6])
    expect([...family.state.transfer.values()].map(documentOf)).toEqual([
      'month/2026-09/hero/ada',
      'month/2026-09/gm',
    ])
    family.must(undoWithdrawal, { transferId })
    expect(goldOf(family)).toEqual([0, 10])
    const [deposited = ''] = family.state.transfer.keys()
    expect(family.refusal(undoWithdrawal, { transferId: deposited })).toBe('nothing-to-undo')
  })
})

describe('a share of earnings', () => {
  it('adds up exactly, however small each quest’s pay', () => {
    const quest = aQuest({ reward: { xp: 0, gp: 2, ap: 0 }, needsApproval: false })
    const family = agreeTerms(aFamily({ quests: [quest] }), { share: 10 })
    family.claimOn(daysFrom('2026-09-14', '2026-09-17'))
    expect(goldOf(family)).toEqual([8, 0])
    family.claimOn(daysFrom('2026-09-18', '2026-09-23'))
    expect(goldOf(family)).toEqual([18, 2])
  })

  it('leaves alone gifts, and what was claimed before it was set', () => {
    const family = aFamily({ quests: [aQuest()] })
    const early = family.claim()
    giveGold(agreeTerms(family.wait(1), { share: 100 }), 3).approve(early)
    expect(goldOf(family)).toEqual([8, 0])
    family.approve(family.goTo('2026-09-15').claim())
    agreeTerms(family.wait(1), { share: 0 })
    expect(goldOf(family)).toEqual([8, 5])
  })

  it('is that of a quest’s own day, when the Game Master marks it done later', () => {
    const family = aFamily({ quests: [aQuest()] })
    const cell = { ...family.share(), day: family.today }
    agreeTerms(family.goTo('2026-09-15'), { share: 100 }).must(markDone, { cells: [cell] })
    expect(goldOf(family)).toEqual([5, 0])
  })

  it('goes back with an undone approval', () => {
    const family = agreeTerms(aFamily({ quests: [aQuest()] }), { share: 40 })
    const claimId = family.approve(family.claim())
    expect(goldOf(family)).toEqual([3, 2])
    family.must(undoVerdicts, { claimIds: [claimId] })
    expect(goldOf(family)).toEqual([0, 0])
  })
})

it('wrong terms are refused field by field', () => {
  const terms = { share: 101, allowance: -1, interest: 21, rate: { gp: 0, minor: 0.5, currency: 'euro' } }
  expect(aFamily().refusal(setTerms, { heroId, terms })).toBe(
    'share: whole-number, allowance: whole-number, interest: whole-number, rate.gp: whole-number, ' +
      'rate.minor: not-money, rate.currency: not-a-currency',
  )
})

it('a goal fills with savings, stops at full, and can be given up', () => {
  const family = giveGold(aFamily(), 50)
  const saved = () => goalOf(family.state, heroId, family.today)?.saved
  expect(family.refusal(setGoal, { heroId, plan: { title: '', picture: 'kite', gp: 0 } })).toBe(
    'title: required, gp: whole-number',
  )
  family.must(setGoal, { heroId, plan: { title: 'Kite', picture: 'kite', gp: 30 } })
  family.must(deposit, { heroId, gp: 20 })
  expect(saved()).toBe(20)
  family.must(deposit, { heroId, gp: 20 })
  expect(saved()).toBe(30)
  family.must(setGoal, { heroId, plan: null })
  expect([saved(), goldOf(family)]).toEqual([undefined, [10, 40]])
})

it('a hero’s stake is their purse, their savings and what they paid for a reward that still waits', () => {
  const family = giveGold(agreeTerms(aFamily(), { rate: { gp: 2, minor: 5, currency: 'EUR' } }), 50)
  stockTreat(family)
  family.must(buy, ticketFor(family))
  family.must(deposit, { heroId, gp: 15 })
  expect(stakeOf(family.state, heroId, family.today)).toEqual({
    purse: 30,
    savings: 15,
    held: 5,
    total: 50,
    money: { minor: 125, currency: 'EUR' },
  })
})
