import { computed, type ComputedRef, onScopeDispose, shallowRef, watch } from 'vue'
import type { FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import { useFamilyStore } from '@/stores/family'

const SETTLE_MS = 350

/** Works something out a moment after the open record has changed, so that a tap is painted first. */
export function useSettled<Value>(
  derive: (state: FamilyState, today: Day) => Value,
): ComputedRef<Value | undefined> {
  const family = useFamilyStore()
  const settled = shallowRef<[FamilyState, Day]>()
  let timer: ReturnType<typeof setTimeout> | undefined
  watch(
    () => [family.state, family.today],
    () => {
      clearTimeout(timer)
      const settle = (): void =>
        void (settled.value = family.isOpen ? [family.state, family.today] : undefined)
      timer = setTimeout(settle, SETTLE_MS)
    },
    { immediate: true },
  )
  onScopeDispose(() => clearTimeout(timer))
  return computed(() => settled.value && derive(...settled.value))
}
