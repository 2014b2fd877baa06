import { describe, expect, it } from 'vitest'
import { waitBeforeNextTry } from './lock'

const lastAt = Date.parse('2026-09-14T08:00Z')
const seconds = (count: number, later = 0) =>
  waitBeforeNextTry({ count, lastAt }, lastAt + later * 1000) / 1000

describe('wrong PINs', () => {
  it('are slowed from the fifth, doubling up to a quarter of an hour', () => {
    expect([0, 4, 5, 6, 7, 9, 10, 2000].map((count) => seconds(count))).toEqual([
      0, 0, 30, 60, 120, 480, 900, 900,
    ])
  })

  it('are waited out by the clock', () => {
    expect([10, 30, 31].map((later) => seconds(5, later))).toEqual([20, 0, 0])
  })

  it('never shut a parent out for longer when the clock is set back', () => {
    expect([seconds(5, -10), seconds(5, -86_400)]).toEqual([30, 0])
  })
})
