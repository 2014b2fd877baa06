import { computed, type ComputedRef, ref, watch } from 'vue'
import type { FriendId } from '@/content/friends'
import { loadWords } from '@/locales'
import { friendsOf } from '@/services/fame/friends'
import { useFamilyStore } from '@/stores/family'
import { useHeroStore } from '@/stores/hero'

/** The friend who waits to be met, once its name has been fetched and can be spoken. */
export function useNewFriend(): ComputedRef<FriendId | undefined> {
  const family = useFamilyStore()
  const hero = useHeroStore()
  const hasWords = ref(false)
  const friend = computed(() =>
    family.isOpen ? friendsOf(family.state, hero.id, family.today).waiting.at(-1) : undefined,
  )
  async function fetchWords(): Promise<void> {
    const [fetched] = await Promise.allSettled([loadWords('fame')])
    hasWords.value = fetched.status === 'fulfilled'
  }
  watch(friend, (waits) => waits && fetchWords(), { immediate: true })
  return computed(() => (hasWords.value ? friend.value : undefined))
}
