import { describe, expect, it } from 'vitest'
import { rowsOf, stateOf } from '@/model/state'
import { aFamily, type TestFamily } from '@tests/support/family'
import { agreeTerms, giveGold, goldOf } from '@tests/support/gold'
import { recordPayday, undoPayday, withdraw } from '../gm/banking'
import { archiveHero } from '../gm/heroes'
import { changeCalendar } from '../gm/settings'
import { deposit } from './bank'
import { moneyFor, paydayReach, quotePayday } from './paydays'

const heroId = 'ada'
const NO_CASH = { heroId, fromPurse: 0, fromSavings: 0 }
const rate = { gp: 10, minor: 25, currency: 'EUR' }

const due = (family: TestFamily) =>
  quotePayday(family.state, heroId, family.now).credits.map(
    ({ week, allowance, interest }) => `${week.slice(5)}: ${allowance} + ${interest}`,
  )

/** 100 GP go into savings on Monday 14 September, so that week's lowest is 0. */
function aSaver(interest = 10): TestFamily {
  const family = giveGold(agreeTerms(aFamily(), { interest }), 200)
  family.must(deposit, { heroId, gp: 100 })
  return family
}

describe('the allowance', () => {
  it('is due once a week, from the week that it was set', () => {
    const family = agreeTerms(aFamily().goTo('2026-09-23'), { allowance: 20, share: 25 })
    expect(due(family)).toEqual(['09-21: 20 + 0'])
    family.must(recordPayday, NO_CASH)
    expect(family.goTo('2026-09-27').refusal(recordPayday, NO_CASH)).toBe('nothing-due')
    expect(goldOf(family)).toEqual([15, 5])
    expect(due(family.goTo('2026-09-28'))).toEqual(['09-28: 20 + 0'])
  })

  it('makes up forgotten weeks, each on its own terms', () => {
    const family = agreeTerms(aFamily(), { allowance: 10 })
    agreeTerms(family.goTo('2026-09-30'), { allowance: 15 })
    expect(due(family.goTo('2026-10-06'))).toEqual([
      '09-14: 10 + 0',
      '09-21: 10 + 0',
      '09-28: 15 + 0',
      '10-05: 15 + 0',
    ])
  })

  it('passes over whole weeks in the archive', () => {
    const family = agreeTerms(aFamily(), { allowance: 10 })
    family.goTo('2026-09-16').must(archiveHero, { heroId, archived: true })
    family.goTo('2026-10-01').must(archiveHero, { heroId, archived: false })
    expect(due(family)).toEqual(['09-14: 10 + 0', '09-28: 10 + 0'])
  })

  it('does not come again when the clock is set back, or the week’s first day is changed', () => {
    const family = agreeTerms(aFamily(), { allowance: 10 })
    family.goTo('2026-09-22').must(recordPayday, NO_CASH)
    expect(due(family.fork().goTo('2026-09-15'))).toEqual([])
    family.must(changeCalendar, { zone: 'Europe/Berlin', dayStartHour: 0, weekStart: 5 })
    expect(due(family.goTo('2026-09-30'))).toEqual([])
    expect(due(family.goTo('2026-10-02'))).toEqual(['10-02: 10 + 0'])
  })
})

describe('interest', () => {
  it('is on the lowest savings of the week before, so a deposit for one night earns none', () => {
    const family = aSaver()
    family.goTo('2026-09-23').must(withdraw, { heroId, gp: 40 })
    family.goTo('2026-09-24').must(deposit, { heroId, gp: 140 })
    expect(due(family.goTo('2026-09-28'))).toEqual(['09-21: 0 + 0', '09-28: 0 + 6'])
    family.must(recordPayday, NO_CASH)
    expect(goldOf(family)).toEqual([0, 206])
  })

  it('compounds the same, whether payday is kept each Friday or forgotten for a month', () => {
    const [kept, forgotten] = [aSaver(), aSaver()]
    for (const day of ['09-25', '10-02', '10-09', '10-16'])
      kept.goTo(`2026-${day}`).must(recordPayday, NO_CASH)
    forgotten.goTo('2026-10-16').must(recordPayday, NO_CASH)
    expect([goldOf(kept), goldOf(forgotten)]).toEqual([
      [100, 133],
      [100, 133],
    ])
  })

  it('keeps the rate of the week that earned it', () => {
    const family = aSaver().goTo('2026-09-28')
    expect([0, 20].map((interest) => due(agreeTerms(family, { interest })).at(-1))).toEqual(
      Array(2).fill('09-28: 0 + 10'),
    )
  })

  it('is not paid on a share of the allowance until that has been saved for a whole week', () => {
    const family = agreeTerms(aFamily(), { allowance: 100, share: 50, interest: 10 }).goTo('2026-09-28')
    expect(due(family)).toEqual(['09-14: 100 + 0', '09-21: 100 + 0', '09-28: 100 + 5'])
  })

  it('is kept, with the allowance, for a hero who is archived as a week starts', () => {
    const family = agreeTerms(aSaver(), { allowance: 10, interest: 10 }).goTo('2026-09-28')
    const before = due(family)
    family.must(archiveHero, { heroId, archived: true })
    expect([due(family), before.at(-1)]).toEqual([before, '09-28: 10 + 10'])
  })

  it('rounds down, and is at least 1 GP', () => {
    const family = aSaver(1)
    family.must(withdraw, { heroId, gp: 97 })
    expect(due(family.goTo('2026-09-28')).at(-1)).toBe('09-28: 0 + 1')
  })

  it('needs history from the week before the first one due', () => {
    const family = aSaver()
    family.goTo('2026-09-21').must(recordPayday, NO_CASH)
    expect(paydayReach(family.state, heroId, '2026-12-01')).toBe('2026-09-21')
    expect(paydayReach(family.state, 'ben', '2026-12-01')).toBeNull()
  })
})

describe('a payout', () => {
  const rich = () => giveGold(agreeTerms(aFamily(), { allowance: 10, rate }), 50)

  it('is in whole minor units', () => {
    expect([7, 10, 1_000_000].map((gp) => moneyFor(gp, rate))).toEqual([17, 25, 2_500_000])
  })

  it('can include the allowance, comes from the purse or savings, and keeps its worth when the rate changes', () => {
    const family = rich()
    family.must(deposit, { heroId, gp: 30 })
    family.must(recordPayday, { heroId, fromPurse: 30, fromSavings: 10 })
    agreeTerms(family, { rate: { gp: 1, minor: 1, currency: 'JPY' } })
    expect(goldOf(family)).toEqual([0, 20])
    expect([...family.state.payout.values()]).toMatchObject([{ minor: 100, currency: 'EUR' }])
  })

  it('is refused whole, allowance and all, when it can’t be made', () => {
    const family = rich()
    expect(family.refusal(recordPayday, { heroId, fromPurse: 61, fromSavings: -1 })).toBe(
      'fromPurse: more-than-balance, fromSavings: whole-number',
    )
    expect(
      giveGold(family, 5, 'ben').refusal(recordPayday, { ...NO_CASH, heroId: 'ben', fromPurse: 5 }),
    ).toBe('no-rate')
    agreeTerms(family, { rate: { ...rate, minor: 1 } })
    expect(family.refusal(recordPayday, { ...NO_CASH, fromPurse: 9 })).toBe('worth-nothing')
    expect(goldOf(family)).toEqual([50, 0])
  })

  it('is recorded once a week, however many parents tap it, together or apart', () => {
    const family = rich()
    const phone = family.fork('phone').goTo('2026-09-18')
    const cash = { ...NO_CASH, fromPurse: 20 }
    for (const device of [family, phone]) device.must(recordPayday, cash)
    expect(family.refusal(recordPayday, cash)).toBe('already-paid-out')
    phone.state = stateOf([...rowsOf(family.state), ...rowsOf(phone.state)])
    expect(goldOf(phone)).toEqual([40, 0])
  })

  it('can be undone with the allowance that came with it, and made again', () => {
    const family = rich()
    family.must(recordPayday, { ...NO_CASH, fromPurse: 20 })
    family.must(undoPayday, { heroId, at: family.at })
    expect([goldOf(family), due(family)]).toEqual([[50, 0], ['09-14: 10 + 0']])
    family.must(recordPayday, { ...NO_CASH, fromPurse: 5 })
    expect(goldOf(family)).toEqual([55, 0])
  })
})
