import { describe, expect, it } from 'vitest'
import { addDays, addMonths, daysBetween, daysFrom, isDay, lastDayOf, startOfWeek, weekdayOf } from './days'

describe('days', () => {
  it('count across months, years, leap days and clock changes', () => {
    expect(addDays('2026-12-31', 1)).toBe('2027-01-01')
    expect(addDays('2028-03-01', -1)).toBe('2028-02-29')
    expect(daysBetween('2026-10-24', '2026-11-02')).toBe(9)
    expect(addMonths('2027-01', -2)).toBe('2026-11')
    expect(['2027-02', '2028-02', '2026-12'].map(lastDayOf)).toEqual([
      '2027-02-28',
      '2028-02-29',
      '2026-12-31',
    ])
  })

  it('include both ends of a range, and none of one that runs backwards', () => {
    expect(daysFrom('2026-09-30', '2026-10-02')).toEqual(['2026-09-30', '2026-10-01', '2026-10-02'])
    expect(daysFrom('2026-10-02', '2026-09-30')).toEqual([])
  })

  it('belong to the week that began on the family’s first day', () => {
    expect(weekdayOf('2026-09-20')).toBe(7)
    expect(startOfWeek('2026-09-20', 1)).toBe('2026-09-14')
    expect(startOfWeek('2026-09-20', 6)).toBe('2026-09-19')
    expect(startOfWeek('2026-09-20', 7)).toBe('2026-09-20')
  })

  it('must be real dates', () => {
    const texts = ['2028-02-29', '2027-02-29', '2026-13-01', '0026-09-14', '2026-9-14', '']
    expect(texts.filter(isDay)).toEqual(['2028-02-29'])
  })
})
