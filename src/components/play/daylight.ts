import { computed, type ComputedRef } from 'vue'
import type { MeadowTime } from '@/components/art/scenery/meadow'
import { calendarOf } from '@/services/calendar/familyCalendar'
import { minuteOfDay } from '@/services/calendar/zone'
import { useFamilyStore } from '@/stores/family'

/** The light out of doors, by the family's clock. */
export function useDaylight(): ComputedRef<MeadowTime> {
  const family = useFamilyStore()
  return computed(() => {
    const hour = minuteOfDay(family.now.at, calendarOf(family.state).zone) / 60
    if (hour < 5 || hour >= 21) return 'night'
    return hour < 17 ? 'day' : 'evening'
  })
}
