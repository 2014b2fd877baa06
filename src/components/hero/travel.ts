import { useNavigation } from '@/components/ui/navigation'
import { useHeroStore } from '@/stores/hero'
import type { Place } from './places'

/** A hero's pages replace one another, so the page behind any of them is the picker. */
export function useTravel(): (place: Place | 'battle' | 'boss' | 'depths' | 'vale') => void {
  const hero = useHeroStore()
  const navigation = useNavigation()
  return (place) => navigation.swap(`/hero/${hero.id}/${place}`)
}
