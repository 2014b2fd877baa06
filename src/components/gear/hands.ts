import { computed, type ComputedRef } from 'vue'
import { type Hands, handsOf } from '@/services/items/equipment'
import { useFamilyStore } from '@/stores/family'
import { useHeroStore } from '@/stores/hero'

export function useHands(): ComputedRef<Hands> {
  const family = useFamilyStore()
  const hero = useHeroStore()
  return computed(() => handsOf(family.state, hero.id, family.today))
}
