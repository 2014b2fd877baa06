import { onMounted, type ShallowRef, shallowRef, watch } from 'vue'
import { collectFame, type Fame, fameIn } from '@/services/fame/collecting'
import { friendsOf } from '@/services/fame/friends'
import { useFamilyStore } from '@/stores/family'
import { useHeroStore } from '@/stores/hero'

/** Saves what the hero has to celebrate, and then gives it. Undefined when there is nothing, or it didn't save. */
export function useCollecting(): () => Promise<Fame | undefined> {
  const family = useFamilyStore()
  const hero = useHeroStore()
  return async () => {
    const { met } = friendsOf(family.state, hero.id, family.today)
    const outcome = await hero.act(collectFame, {})
    if (!outcome.ok) return undefined
    const fame = fameIn(family.state, outcome.changes, family.today, met.length)
    return fame.badges.length + fame.friends.length + fame.bosses.length > 0 ? fame : undefined
  }
}

/** For a page that celebrates by itself, whenever `isDue`. */
export function useCelebration(isDue: () => boolean): ShallowRef<Fame | undefined> {
  const family = useFamilyStore()
  const collect = useCollecting()
  const fame = shallowRef<Fame>()
  const celebrate = async (due: boolean): Promise<void> => {
    const collected = due ? await collect() : undefined
    if (collected) fame.value = collected
  }
  onMounted(() => watch(() => family.isOpen && isDue(), celebrate, { immediate: true }))
  return fame
}
