import type { Calendar } from '@/model/rows'
import type { FamilyState, Table } from '@/model/state'
import type { Day, DayPart, Instant } from '@/model/terms'
import { memoOn } from '../memo'
import type { Now } from '../outcome'
import { startOfWeek } from './days'
import { inForceOn, newestFirst } from './revisions'
import { familyDay, minuteOfDay } from './zone'

export type CalendarPlan = Pick<Calendar, 'zone' | 'dayStartHour' | 'weekStart'>

/** Holds only while there is no family, or when its calendar's row can't be read. */
const NO_CALENDAR: CalendarPlan = { zone: 'UTC', dayStartHour: 0, weekStart: 1 }

export const calendarRevisions = memoOn((table: Table<'calendar'>): Calendar[] =>
  [...table.values()].sort(newestFirst),
)

export const calendarOf = (state: FamilyState): CalendarPlan =>
  calendarRevisions(state.calendar)[0] ?? NO_CALENDAR

export function calendarOn(state: FamilyState, day: Day): CalendarPlan {
  const revisions = calendarRevisions(state.calendar)
  return inForceOn(revisions, day) ?? revisions.at(-1) ?? NO_CALENDAR
}

/** The first day of a day's week. */
export const weekOf = (state: FamilyState, day: Day): Day =>
  startOfWeek(day, calendarOn(state, day).weekStart)

export const nowIn = (state: FamilyState, at: Instant): Now => ({ at, day: familyDay(at, calendarOf(state)) })

/** Mornings end at noon and afternoons at five. The small hours belong to the evening before. */
export function partOfDayAt(state: FamilyState, at: Instant): DayPart {
  const { zone, dayStartHour } = calendarOf(state)
  const hour = minuteOfDay(at, zone) / 60
  if (hour < dayStartHour || hour >= 17) return 'evening'
  return hour < 12 ? 'morning' : 'afternoon'
}
