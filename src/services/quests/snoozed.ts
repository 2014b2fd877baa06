import type { FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import { dutiesOn, type Duty, isSnoozedOn, standingOf } from './duties'

/** What a hero snoozed today and is still to be done. It is off their board until tomorrow. */
export function snoozedDuties(state: FamilyState, heroId: string, today: Day): Duty[] {
  if (state.cast.size === 0) return []
  return dutiesOn(state, heroId, today).filter((duty) => {
    if (!isSnoozedOn(duty, today)) return false
    const { own, taken, excused } = standingOf(state, duty.quest, duty.occurrence, heroId, today)
    return !own && !taken && !excused
  })
}
