import { expect, it } from 'vitest'
import { currencyOfRegion, decimalOf } from './currencies'

it('writes minor units with their currency’s own decimals', () => {
  expect(['USD', 'JPY', 'KWD', 'HUF'].map((code) => decimalOf(5, code))).toEqual([
    '0.05',
    '5',
    '0.005',
    '0.05',
  ])
})

it('guesses a currency from a region, and dollars where it knows none', () => {
  const regions = ['DE', 'GB', 'JP', 'CH', 'US', '419', undefined]
  expect(regions.map(currencyOfRegion)).toEqual(['EUR', 'GBP', 'JPY', 'CHF', 'USD', 'USD', 'USD'])
})
