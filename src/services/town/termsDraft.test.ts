import { describe, expect, it } from 'vitest'
import { aFamily } from '@tests/support/family'
import { setTerms } from '../gm/banking'
import { together } from '../together'
import { NO_TERMS, termsOf } from './terms'
import { afterAYear, draftOfTerms, shareExample, termsOfDraft } from './termsDraft'

const TERMS = { share: 20, allowance: 10, interest: 5, rate: { gp: 10, minor: 50, currency: 'GBP' } }

describe('a form of terms', () => {
  it('gives back the terms that it was filled with', () => {
    const family = aFamily()
    family.must(setTerms, { heroId: 'ada', terms: TERMS })
    expect(termsOfDraft(draftOfTerms(family.state, 'ada', 'USD'))).toEqual(TERMS)
  })

  it('offers a sibling’s rate, switched off', () => {
    const family = aFamily()
    expect(draftOfTerms(family.state, 'ben', 'USD')).toMatchObject({ money: '', currency: 'USD' })
    family.must(setTerms, { heroId: 'ada', terms: TERMS })
    const draft = draftOfTerms(family.state, 'ben', 'USD')
    expect(draft).toMatchObject({ money: '0.50', currency: 'GBP' })
    expect(termsOfDraft(draft)).toEqual(NO_TERMS)
  })

  it.each(['0.505', '', '0'])('is refused when the money is %j', (money) => {
    const family = aFamily()
    const terms = termsOfDraft({ ...draftOfTerms(family.state, 'ada', 'USD'), hasRate: true, money })
    expect(family.refusal(setTerms, { heroId: 'ada', terms })).toBe('rate.minor: not-money')
  })

  it('is saved for several heroes, or for none of them', () => {
    const family = aFamily()
    const give = (...heroIds: string[]) =>
      family.refusal(
        together(setTerms),
        heroIds.map((heroId) => ({ heroId, terms: TERMS })),
      )
    const allowances = () => ['ada', 'ben', 'cy'].map((heroId) => termsOf(family.state, heroId).allowance)
    expect([give('ada', 'nobody'), allowances()]).toEqual(['no-such-hero', [0, 0, 0]])
    expect([give('ada', 'ben'), allowances()]).toEqual([null, [10, 10, 0]])
  })
})

it('gives an example of a share in whole gold', () => {
  expect([20, 25, 33].map(shareExample)).toEqual([
    { earned: 10, saved: 2 },
    { earned: 20, saved: 5 },
    { earned: 100, saved: 33 },
  ])
})

it('counts a year of interest in whole gold each week', () => {
  expect([afterAYear(100, 0), afterAYear(100, 1)]).toEqual([100, 152])
})
