import { describe, expect, it } from 'vitest'
import type { Terms } from '@/model/money'
import { aQuest } from '@tests/support/builders'
import { aFamily, type TestFamily } from '@tests/support/family'
import { recordPayday, setTerms } from '../gm/banking'
import { deposit } from './bank'
import { heroesOwed, paydayRecords, totalsByCurrency } from './paydayRecords'
import { NO_TERMS } from './terms'

const agree = (family: TestFamily, terms: Partial<Terms>, heroId = 'ada') =>
  family.must(setTerms, { heroId, terms: { ...NO_TERMS, ...terms } })
const pay = (family: TestFamily, fromPurse = 0, heroId = 'ada') =>
  family.wait(1).must(recordPayday, { heroId, fromPurse, fromSavings: 0 })
const owed = ({ state, today }: TestFamily) => heroesOwed(state, today).map(({ id }) => id)
const rateIn = (currency: string) => ({ gp: 10, minor: 50, currency })

describe('the records of paydays', () => {
  it('are one for each tap, latest first', () => {
    const family = aFamily()
    agree(family, { allowance: 10, rate: rateIn('USD') })
    pay(family.goTo('2026-09-30'))
    pay(family, 25)
    const records = paydayRecords(family.state, 'ada')
    expect(records).toMatchObject([
      { weeks: [], allowance: 0, payout: { minor: 125 } },
      { weeks: ['2026-09-14', '2026-09-21', '2026-09-28'], allowance: 30, payout: undefined },
    ])
  })

  it('are totalled for each currency on its own', () => {
    const family = aFamily()
    for (const [heroId, currency] of Object.entries({ ada: 'USD', ben: 'EUR', cy: 'USD' })) {
      agree(family, { allowance: 10, rate: rateIn(currency) }, heroId)
      pay(family, 10, heroId)
    }
    expect(totalsByCurrency(paydayRecords(family.state))).toEqual([
      { currency: 'USD', minor: 100 },
      { currency: 'EUR', minor: 50 },
    ])
  })
})

describe('a hero is owed a payday', () => {
  it('never without an allowance or interest', () => {
    const family = aFamily()
    agree(family, { share: 50, rate: rateIn('USD') })
    expect(owed(family.goTo('2026-10-30'))).toEqual([])
  })

  it('until it is recorded, and again the next week', () => {
    const family = aFamily()
    agree(family, { allowance: 10 })
    expect(owed(family)).toEqual(['ada'])
    pay(family)
    expect(owed(family.goTo('2026-09-20'))).toEqual([])
    expect(owed(family.goTo('2026-09-21'))).toEqual(['ada'])
  })

  it('for interest only when there are savings', () => {
    const family = aFamily({ quests: [aQuest()] })
    agree(family, { interest: 5 })
    family.approve(family.claim())
    expect(owed(family.goTo('2026-09-21'))).toEqual([])
    family.must(deposit, { heroId: 'ada', gp: 5 })
    expect(owed(family)).toEqual(['ada'])
  })
})
