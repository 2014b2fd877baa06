import { describe, expect, test } from 'vitest'
import type { Repeat, Schedule } from '@/model/schedule'
import { scheduleCaveat, scheduleWords } from './scheduleWords'

const TODAY = '2026-09-14'
const aSchedule = (repeat: Repeat, rest: Partial<Schedule> = {}) => ({
  repeat,
  start: TODAY,
  end: null,
  count: null,
  ...rest,
})
const keysOf = (schedule: Schedule) => scheduleWords(schedule, TODAY, 1).map(({ key }) => key)

describe('a schedule in words', () => {
  test('gives a key and raw values', () => {
    const schedule = aSchedule({ kind: 'month-weekday', nth: -1, weekday: 5, every: 2 })
    expect(scheduleWords(schedule, TODAY, 1)).toEqual([
      { key: 'schedule.monthWeekday', params: { n: 2, nth: -1, weekdays: [5] } },
    ])
  })

  test("lists weekdays in the order of the family's week, whatever order they were ticked in", () => {
    const schedule = aSchedule({ kind: 'weekdays', weekdays: [3, 7, 1], every: 1 })
    expect(scheduleWords(schedule, TODAY, 1)[0]?.params.weekdays).toEqual([1, 3, 7])
    expect(scheduleWords(schedule, TODAY, 7)[0]?.params.weekdays).toEqual([7, 1, 3])
  })

  test('names a start only while it is still to come', () => {
    const daily: Repeat = { kind: 'days', every: 1 }
    expect(keysOf(aSchedule(daily))).toEqual(['schedule.days'])
    expect(keysOf(aSchedule(daily, { start: '2026-09-15' }))).toEqual(['schedule.days', 'schedule.from'])
  })

  test('a one-off on a day has no start or end to name', () => {
    const schedule = aSchedule({ kind: 'once', dated: true }, { start: '2026-10-01', count: 3 })
    expect(keysOf(schedule)).toEqual(['schedule.onceOn'])
  })
})

test.each<[Repeat, string | undefined]>([
  [{ kind: 'month-day', date: 28, every: 1 }, undefined],
  [{ kind: 'month-day', date: 29, every: 1 }, 'schedule.caveats.shortMonth'],
  [{ kind: 'month-day', date: 30, every: 1 }, 'schedule.caveats.shortMonth'],
  [{ kind: 'yearly', month: 2, date: 29 }, 'schedule.caveats.leapDay'],
  [{ kind: 'yearly', month: 3, date: 29 }, undefined],
  [{ kind: 'bounty', perDay: 1 }, 'schedule.caveats.bounty'],
])('the caveat of %j is %s', (repeat, key) => {
  expect(scheduleCaveat(repeat)).toBe(key)
})
