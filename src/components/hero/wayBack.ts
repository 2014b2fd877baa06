import { useRoute } from 'vue-router'
import { useNavigation } from '@/components/ui/navigation'
import { useHeroStore } from '@/stores/hero'

/** A building is left for the town's map, or for the Vale's Village if the hero came in from there. */
export function useWayBack(door: () => string): { isToVale: boolean; leave: () => void } {
  const hero = useHeroStore()
  const navigation = useNavigation()
  const isToVale = useRoute().query.from === 'vale'
  return {
    isToVale,
    leave: () => navigation.swap(`/hero/${hero.id}/${isToVale ? `vale?at=${door()}` : 'town'}`),
  }
}
