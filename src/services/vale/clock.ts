import type { Day, Instant, TimeOfDay } from '@/model/terms'
import { addDays, MINUTE } from '../calendar/days'
import { type DayRule, familyDay, instantOf } from '../calendar/zone'

/** All that two devices must share to agree on the Vale. Dawn is earlier on the wall clock than dusk. */
export interface ValeClock extends DayRule {
  seed: string
  dusk: TimeOfDay
  dawn: TimeOfDay
}

/** One day's light, or one night, from `since` until `until`. */
export interface Watch {
  isNight: boolean
  since: Instant
  until: Instant
  /** The date on which it began, so that a night has one name on both sides of midnight. */
  date: Day
}

export interface Moment extends Watch {
  at: Instant
  /** The family day, by which things grow back. */
  day: Day
  seed: string
  /** From 0 by day to 1 at night. */
  darkness: number
}

/** The light takes this long to change, and is half gone at dusk itself. */
const TWILIGHT_MS = 20 * MINUTE

function watchAt({ zone, dusk, dawn }: ValeClock, at: Instant): Watch {
  const wall: DayRule = { zone, dayStartHour: 0 }
  const on = (date: Day, time: TimeOfDay): Instant => instantOf(date, time, wall)
  const today = familyDay(at, wall)
  const date = at < on(today, dawn) ? addDays(today, -1) : today
  return at < on(date, dusk)
    ? { isNight: false, since: on(date, dawn), until: on(date, dusk), date }
    : { isNight: true, since: on(date, dusk), until: on(addDays(date, 1), dawn), date }
}

/** The same moment a little later, with no call to `Intl`, for each frame. Its day and watch don't turn. */
export function movedTo(moment: Omit<Moment, 'at' | 'darkness'>, at: Instant): Moment {
  const fromEdge = Math.max(0, Math.min(at - moment.since, moment.until - at))
  const depth = Math.min(0.5, fromEdge / TWILIGHT_MS)
  return { ...moment, at, darkness: moment.isNight ? 0.5 + depth : 0.5 - depth }
}

export const momentAt = (clock: ValeClock, at: Instant): Moment =>
  movedTo({ ...watchAt(clock, at), day: familyDay(at, clock), seed: clock.seed }, at)
