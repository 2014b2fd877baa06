import { computed, type ComputedRef } from 'vue'
import { type Introductions, introductionsOf, meetPlace } from '@/services/hero/introductions'
import { useFamilyStore } from '@/stores/family'
import { useHeroStore } from '@/stores/hero'

/** What the hero who has the device has yet to meet. */
export function useIntroductions(): ComputedRef<Introductions> {
  const family = useFamilyStore()
  const hero = useHeroStore()
  return computed(() =>
    hero.condition ? introductionsOf(family.state, hero.condition, family.today) : { quiet: {} },
  )
}

export function useMeeting(): (place: string) => void {
  const hero = useHeroStore()
  return (place) => void hero.act(meetPlace, { place }, { quiet: true })
}
