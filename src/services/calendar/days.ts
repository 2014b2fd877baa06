import type { Day, Month, Weekday } from '@/model/terms'

/** Plain dates, with no zone and no time of day, so that a clock change can't move them. */
export const MINUTE = 60_000
export const HOUR = 60 * MINUTE
export const DAY_MS = 24 * HOUR

const two = (value: number): string => String(value).padStart(2, '0')

/** Days since 1970-01-01. A month past 12 runs on into the next year. */
export const serialOfDate = (year: number, month: number, date: number): number =>
  Date.UTC(year, month - 1, date) / DAY_MS

export function partsOf(day: Day): { year: number; month: number; date: number } {
  return { year: Number(day.slice(0, 4)), month: Number(day.slice(5, 7)), date: Number(day.slice(8, 10)) }
}

export function serialOf(day: Day): number {
  const { year, month, date } = partsOf(day)
  return serialOfDate(year, month, date)
}

export function dayOfSerial(serial: number): Day {
  const date = new Date(serial * DAY_MS)
  return `${date.getUTCFullYear()}-${two(date.getUTCMonth() + 1)}-${two(date.getUTCDate())}`
}

/** A real date in the years that a family can plan for. */
export const isDay = (text: string): boolean =>
  /^(19[7-9]|2[01]\d)\d-\d\d-\d\d$/.test(text) && dayOfSerial(serialOf(text)) === text

export const addDays = (day: Day, days: number): Day => dayOfSerial(serialOf(day) + days)
export const daysBetween = (from: Day, to: Day): number => serialOf(to) - serialOf(from)
export const laterOf = (one: Day, other: Day): Day => (one > other ? one : other)
export const earlierOf = (one: Day, other: Day): Day => (one < other ? one : other)

/** Both ends included. */
export function daysFrom(first: Day, last: Day): Day[] {
  const start = serialOf(first)
  return Array.from({ length: Math.max(0, serialOf(last) - start + 1) }, (_, index) =>
    dayOfSerial(start + index),
  )
}

export const weekdayOfSerial = (serial: number): Weekday => (((((serial + 3) % 7) + 7) % 7) + 1) as Weekday
export const weekdayOf = (day: Day): Weekday => weekdayOfSerial(serialOf(day))

/** How many days it is from one weekday on to another: 0 to 6. */
export const daysUntilWeekday = (from: Weekday, to: Weekday): number => (to - from + 7) % 7

export const startOfWeek = (day: Day, weekStart: Weekday): Day =>
  addDays(day, -daysUntilWeekday(weekStart, weekdayOf(day)))

export const monthOf = (day: Day): Month => day.slice(0, 7)

export function addMonths(month: Month, months: number): Month {
  const parts = partsOf(`${month}-01`)
  return monthOf(dayOfSerial(serialOfDate(parts.year, parts.month + months, 1)))
}

export const lastDayOf = (month: Month): Day => addDays(`${addMonths(month, 1)}-01`, -1)
