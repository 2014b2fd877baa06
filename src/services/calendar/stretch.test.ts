import { afterEach, describe, expect, it } from 'vitest'
import { assumeStretch, familyDay, stretchFrom } from './zone'

const BERLIN = { zone: 'Europe/Berlin', dayStartHour: 0 }

afterEach(() => assumeStretch(null))

describe('a stretch of one offset', () => {
  it('ends before the clocks change', () => {
    expect(stretchFrom(Date.parse('2026-10-20T12:00Z'), BERLIN.zone)).toMatchObject({
      offset: 2 * 3_600_000,
      until: Date.parse('2026-10-24T12:00Z'),
    })
  })

  it('is only assumed for its own zone and time', () => {
    assumeStretch(stretchFrom(Date.parse('2026-10-20T12:00Z'), BERLIN.zone))
    expect(familyDay(Date.parse('2026-10-22T22:30Z'), BERLIN)).toBe('2026-10-23')
    expect(familyDay(Date.parse('2026-10-22T22:30Z'), { ...BERLIN, zone: 'UTC' })).toBe('2026-10-22')
    expect(familyDay(Date.parse('2026-10-26T22:30Z'), BERLIN)).toBe('2026-10-26')
  })
})
