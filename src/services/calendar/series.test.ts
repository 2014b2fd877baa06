import { describe, expect, it } from 'vitest'
import type { Schedule } from '@/model/schedule'
import type { Weekday } from '@/model/terms'
import { addDays } from './days'
import { type FixedRepeat, seriesOf } from './series'

function firstDays(
  repeat: FixedRepeat,
  start: string,
  bounds: Partial<Schedule> = {},
  weekStart: Weekday = 1,
) {
  const series = seriesOf(repeat, { start, end: null, count: null, ...bounds }, weekStart)
  const days: string[] = []
  let next = series.firstOnOrAfter('2020-01-01')
  while (next && days.length < 4) {
    expect(next.index).toBe(days.length)
    expect(series.lastOnOrBefore(next.day)).toEqual(next)
    expect(series.lastOnOrBefore(addDays(next.day, -1))?.day).toBe(days.at(-1))
    days.push(next.day)
    next = series.firstOnOrAfter(addDays(next.day, 1))
  }
  return days.join(' ')
}

const KINDS: [string, FixedRepeat, string, string][] = [
  [
    'every 3 days counts from the start day',
    { kind: 'days', every: 3 },
    '2026-09-26',
    '2026-09-26 2026-09-29 2026-10-02 2026-10-05',
  ],
  [
    'every 2 weeks counts from the week of the start day',
    { kind: 'weekdays', weekdays: [6, 3], every: 2 },
    '2026-09-18',
    '2026-09-19 2026-09-30 2026-10-03 2026-10-14',
  ],
  [
    'the 30th falls on the last day of February, and returns',
    { kind: 'month-day', date: 30, every: 1 },
    '2027-12-31',
    '2028-01-30 2028-02-29 2028-03-30 2028-04-30',
  ],
  [
    'every 3 months counts from the month of the start day',
    { kind: 'month-day', date: 31, every: 3 },
    '2026-11-02',
    '2026-11-30 2027-02-28 2027-05-31 2027-08-31',
  ],
  [
    'the first Tuesday can be the 1st',
    { kind: 'month-weekday', nth: 1, weekday: 2, every: 1 },
    '2026-09-01',
    '2026-09-01 2026-10-06 2026-11-03 2026-12-01',
  ],
  [
    'the fourth Friday is not the fifth',
    { kind: 'month-weekday', nth: 4, weekday: 5, every: 1 },
    '2026-09-14',
    '2026-09-25 2026-10-23 2026-11-27 2026-12-25',
  ],
  [
    'the last Friday can be the fifth',
    { kind: 'month-weekday', nth: -1, weekday: 5, every: 1 },
    '2026-09-26',
    '2026-10-30 2026-11-27 2026-12-25 2027-01-29',
  ],
  [
    '29 February falls on the 28th in other years',
    { kind: 'yearly', month: 2, date: 29 },
    '2026-09-14',
    '2027-02-28 2028-02-29 2029-02-28 2030-02-28',
  ],
]

describe.each(KINDS)('%s', (_, repeat, start, expected) => {
  const [first = '', second = '', third = ''] = expected.split(' ')

  it('without an end', () => expect(firstDays(repeat, start)).toBe(expected))

  it('up to an end day, which is included', () => {
    expect(firstDays(repeat, start, { end: second })).toBe(`${first} ${second}`)
    expect(firstDays(repeat, start, { end: addDays(second, -1) })).toBe(first)
  })

  it('up to a count, or the end day if that comes first', () => {
    expect(firstDays(repeat, start, { count: 3 })).toBe(`${first} ${second} ${third}`)
    expect(firstDays(repeat, start, { count: 3, end: first })).toBe(first)
  })
})

describe('a series', () => {
  it('counts weeks from the family’s first day of the week', () => {
    const repeat: FixedRepeat = { kind: 'weekdays', weekdays: [1, 7], every: 2 }
    expect(firstDays(repeat, '2026-09-14', { count: 3 }, 1)).toBe('2026-09-14 2026-09-20 2026-09-28')
    expect(firstDays(repeat, '2026-09-14', { count: 3 }, 7)).toBe('2026-09-14 2026-09-27 2026-09-28')
  })

  it('is still in step after ten years', () => {
    const series = seriesOf({ kind: 'days', every: 2 }, { start: '2026-09-14', end: null, count: null }, 1)
    expect(series.lastOnOrBefore('2036-09-14')).toEqual({ day: '2036-09-13', index: 1826 })
  })
})
