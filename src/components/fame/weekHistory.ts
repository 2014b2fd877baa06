import type { ComputedRef } from 'vue'
import { useOpenHistory } from '@/components/gm/parts/history'
import type { Day } from '@/model/terms'
import { monthOf } from '@/services/calendar/days'
import { weekOf } from '@/services/calendar/familyCalendar'
import { lastClosableMonth } from '@/services/history/closing'
import { useFamilyStore } from '@/stores/family'

/** Keeps history open from the start of a day's week. It asks nothing of the record when that can't be closed yet. */
export function useWeeksOpen(day: () => Day): ComputedRef<boolean> {
  const family = useFamilyStore()
  return useOpenHistory(() => {
    const first = weekOf(family.state, day())
    return family.isOpen && monthOf(first) <= lastClosableMonth(family.today) ? first : null
  })
}
