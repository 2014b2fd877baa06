import { describe, expect, it } from 'vitest'
import { aFamily } from '@tests/support/family'
import { HOUR } from './days'
import { partOfDayAt } from './familyCalendar'
import { familyDay, instantOf, isZone, startOfDay } from './zone'

const rule = (zone: string, dayStartHour = 0) => ({ zone, dayStartHour })
const at = Date.parse

describe('the family day', () => {
  it.each([
    ['Pacific/Kiritimati', 0, '2026-09-14T10:00Z'],
    ['Asia/Kathmandu', 0, '2026-09-14T18:15Z'],
    ['UTC', 0, '2026-09-15T00:00Z'],
    ['Europe/Berlin', 4, '2026-09-15T02:00Z'],
    ['America/St_Johns', 0, '2026-09-15T02:30Z'],
    ['Pacific/Pago_Pago', 6, '2026-09-15T17:00Z'],
  ])('in %s with its turn at %i o’clock turns at %s', (zone, hour, turn) => {
    expect(familyDay(at(turn) - 1, rule(zone, hour))).toBe('2026-09-14')
    expect(familyDay(at(turn), rule(zone, hour))).toBe('2026-09-15')
    expect(startOfDay('2026-09-15', rule(zone, hour))).toBe(at(turn))
  })

  it('lasts 23 or 25 hours when the clocks change', () => {
    const hours = (day: string, next: string) =>
      (startOfDay(next, rule('Europe/Berlin')) - startOfDay(day, rule('Europe/Berlin'))) / HOUR
    expect([hours('2027-03-28', '2027-03-29'), hours('2026-10-25', '2026-10-26')]).toEqual([23, 25])
  })

  it('starts on the first minute after a turning hour that is skipped', () => {
    expect(startOfDay('2027-03-14', rule('America/New_York', 2))).toBe(at('2027-03-14T03:00-04:00'))
    expect(startOfDay('2026-09-06', rule('America/Santiago'))).toBe(at('2026-09-06T01:00-03:00'))
  })

  it('turns once when its turning hour comes twice', () => {
    const moments = ['00:59-04:00', '01:00-04:00', '01:00-05:00', '02:00-05:00']
    const days = moments.map((time) => familyDay(at(`2026-11-01T${time}`), rule('America/New_York', 1)))
    expect(days).toEqual(['2026-10-31', '2026-11-01', '2026-11-01', '2026-11-01'])
  })

  it('has a morning until noon, an afternoon until five, and an evening until it turns', () => {
    const family = aFamily({ dayStartHour: 4 })
    const parts = ['03:59', '04:00', '11:59', '12:00', '16:59', '17:00'].map((time) =>
      partOfDayAt(family.state, family.goTo(`2026-09-15 ${time}`).at),
    )
    expect(parts).toEqual(['evening', 'morning', 'morning', 'afternoon', 'afternoon', 'evening'])
  })

  it('needs a real zone', () => {
    expect(['Asia/Tokyo', 'Mars/Olympus', ''].filter(isZone)).toEqual(['Asia/Tokyo'])
  })
})

describe('a due time', () => {
  it('that comes twice falls on the first', () => {
    expect(instantOf('2026-10-25', '02:30', rule('Europe/Berlin'))).toBe(at('2026-10-25T02:30+02:00'))
  })

  it('that a half-hour change skips falls on the first minute after it', () => {
    expect(instantOf('2026-10-04', '02:15', rule('Australia/Lord_Howe'))).toBe(at('2026-10-04T02:30+11:00'))
  })

  it('before the turning hour lies at the end of its day', () => {
    expect(instantOf('2026-09-14', '01:00', rule('Europe/Berlin', 4))).toBe(at('2026-09-15T01:00+02:00'))
  })
})
