import { onScopeDispose, type Ref, ref } from 'vue'
import { useFeedbackStore } from '@/stores/feedback'

const NAP_MS = 3000

export type Nap = 'asleep' | 'rested' | undefined

/** The show of a rest that has already been saved. */
export function useNap(): { nap: Ref<Nap>; fallAsleep(): void } {
  const feedback = useFeedbackStore()
  const nap = ref<Nap>()
  let alarm: ReturnType<typeof setTimeout> | undefined
  onScopeDispose(() => clearTimeout(alarm))
  return {
    nap,
    fallAsleep() {
      nap.value = 'asleep'
      feedback.play('sleep')
      alarm = setTimeout(() => (nap.value = 'rested'), NAP_MS)
    },
  }
}
