import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { decimalOf } from './currencies'
import { parseMoney } from './typedMoney'

describe('typed money', () => {
  it.each([
    ['0,50', 50],
    ['0.5', 50],
    ['.5', 50],
    [' 2 ', 200],
    ['2.', 200],
    ['1 000', 100_000],
    ['1\u202f000,25', 100_025],
    ['1,000.25', 100_025],
    ['1.000,25', 100_025],
    ['1’000.25', 100_025],
    ['1,00,000', 10_000_000],
    ['１２．５', 1250],
  ])('reads %j as %i cents', (typed, cents) => {
    expect(parseMoney(typed, 'EUR')).toBe(cents)
  })

  it('loses no cent where floating point would', () => {
    expect(['0.29', '1.15', '19.99'].map((typed) => parseMoney(typed, 'USD'))).toEqual([29, 115, 1999])
  })

  it.each(['', '.', 'lots', '-1', '1e3', '$5', '0.505', '1 5', '1.2.3', '1,5,', '0x10', '9'.repeat(20)])(
    'refuses %j',
    (typed) => expect(parseMoney(typed, 'EUR')).toBeNull(),
  )

  it('does not guess whether 1,000 is one dollar or a thousand', () => {
    expect([parseMoney('1,000', 'USD'), parseMoney('1.000', 'EUR')]).toEqual([null, null])
  })

  it('has as many decimals as its currency', () => {
    expect(['100', '1,000', '0.5', '0.500'].map((yen) => parseMoney(yen, 'JPY'))).toEqual([
      100,
      1000,
      null,
      null,
    ])
    expect(['0.125', '2', '0.1255'].map((dinars) => parseMoney(dinars, 'KWD'))).toEqual([125, 2000, null])
  })

  it('reads back whatever the form was filled with', () => {
    fc.assert(
      fc.property(fc.nat(100_000_000), fc.constantFrom('USD', 'JPY', 'KWD'), (minor, currency) => {
        expect(parseMoney(decimalOf(minor, currency), currency)).toBe(minor)
      }),
    )
  })
})
