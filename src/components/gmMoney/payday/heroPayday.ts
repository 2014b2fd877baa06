import { computed, type ComputedRef } from 'vue'
import { useOpenHistory } from '@/components/gm/parts/history'
import { weekOf } from '@/services/calendar/familyCalendar'
import { type PaydayRecord, paydayRecords } from '@/services/town/paydayRecords'
import { type PaydayQuote, paydayReach, quotePayday } from '@/services/town/paydays'
import { useFamilyStore } from '@/stores/family'

export interface HeroPayday {
  quote: PaydayQuote
  /** What has been recorded this week, latest first. */
  done: PaydayRecord[]
}

/** Null until the history that the figures rest on is open. */
export function useHeroPayday(heroId: string): ComputedRef<HeroPayday | null> {
  const family = useFamilyStore()

  const done = computed(() =>
    paydayRecords(family.state, heroId).filter(({ day }) => day >= weekOf(family.state, family.today)),
  )
  const isOpen = useOpenHistory(() => paydayReach(family.state, heroId, family.today))

  // A quote depends on the day alone, and would otherwise be worked out again at each tick of the clock.
  return computed(() =>
    family.isOpen && isOpen.value
      ? {
          quote: quotePayday(family.state, heroId, { day: family.today, at: Number.MAX_SAFE_INTEGER }),
          done: done.value,
        }
      : null,
  )
}
