import type { FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import { addDays, earlierOf } from '../calendar/days'
import { weekOf } from '../calendar/familyCalendar'

/** Both ends included. */
export interface Week {
  first: Day
  last: Day
}

export function thisWeek(state: FamilyState, today: Day): Week {
  const first = weekOf(state, today)
  return { first, last: addDays(first, 6) }
}

/** It is short when the family has changed its first day of the week, so that no day is in two weeks. */
export function weekBefore(state: FamilyState, week: Week): Week {
  const eve = addDays(week.first, -1)
  const { first, last } = thisWeek(state, eve)
  return { first, last: earlierOf(last, eve) }
}

export const lastWeek = (state: FamilyState, today: Day): Week => weekBefore(state, thisWeek(state, today))
