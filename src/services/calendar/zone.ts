import type { Day, Instant, TimeOfDay } from '@/model/terms'
import { DAY_MS, dayOfSerial, HOUR, MINUTE, serialOf } from './days'

export interface DayRule {
  zone: string
  dayStartHour: number
}

const formats = new Map<string, Intl.DateTimeFormat>()

function formatFor(timeZone: string): Intl.DateTimeFormat {
  const format =
    formats.get(timeZone) ?? new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' })
  formats.set(timeZone, format)
  return format
}

export function isZone(zone: string): boolean {
  try {
    formatFor(zone)
    return true
  } catch {
    return false
  }
}

/** A stretch of time in which a zone keeps one offset from UTC. */
export interface Stretch {
  zone: string
  offset: number
  from: Instant
  until: Instant
}

let assumed: Stretch | null = null

/** Starting `Intl` is a tenth of a launch, so the first frame is drawn with a stretch from the last one. */
export function assumeStretch(stretch: Stretch | null): void {
  assumed = stretch
}

const STRETCH_DAYS = 14

export function stretchFrom(from: Instant, zone: string): Stretch {
  const offset = offsetAt(from, zone)
  let days = 0
  while (days < STRETCH_DAYS && offsetAt(from + (days + 1) * DAY_MS, zone) === offset) days++
  return { zone, offset, from, until: from + days * DAY_MS }
}

/** How far a zone's clocks are ahead of UTC. */
export function offsetAt(at: Instant, zone: string): number {
  // A first visit has no family yet, and no stretch.
  if (zone === 'UTC') return 0
  if (assumed?.zone === zone && assumed.from <= at && at <= assumed.until) return assumed.offset
  const [, sign, hours, minutes] = /GMT([+−-])(\d+):(\d+)/.exec(formatFor(zone).format(at)) ?? []
  if (!sign) return 0
  return (sign === '+' ? 1 : -1) * (Number(hours) * HOUR + Number(minutes) * MINUTE)
}

/** What the family's wall clock shows, written as if it were UTC. */
const wallAt = (at: Instant, zone: string): number => at + offsetAt(at, zone)

export function familyDay(at: Instant, { zone, dayStartHour }: DayRule): Day {
  return dayOfSerial(Math.floor((wallAt(at, zone) - dayStartHour * HOUR) / DAY_MS))
}

/** Minutes since midnight on the family's wall clock. */
export const minuteOfDay = (at: Instant, zone: string): number =>
  Math.floor((wallAt(at, zone) % DAY_MS) / MINUTE)

export const minutesOf = (time: TimeOfDay): number => Number(time.slice(0, 2)) * 60 + Number(time.slice(3))

/** The first instant at which the wall clock shows `wall`, or has jumped past it. */
function firstInstantShowing(wall: number, zone: string): Instant {
  const guesses = [wall - DAY_MS, wall + DAY_MS].map((near) => wall - offsetAt(near, zone))
  let at = Math.min(...guesses)
  if (wallAt(at, zone) === wall) return at
  const latest = Math.max(...guesses)
  while (at < latest && wallAt(at, zone) < wall) at += MINUTE
  return at
}

/** A time before the day's turning hour lies in the small hours at that family day's end. */
export function instantOf(day: Day, time: TimeOfDay, { zone, dayStartHour }: DayRule): Instant {
  const sinceMidnight = minutesOf(time) * MINUTE
  const date = serialOf(day) + (sinceMidnight < dayStartHour * HOUR ? 1 : 0)
  return firstInstantShowing(date * DAY_MS + sinceMidnight, zone)
}

export function startOfDay(day: Day, { zone, dayStartHour }: DayRule): Instant {
  return firstInstantShowing(serialOf(day) * DAY_MS + dayStartHour * HOUR, zone)
}
