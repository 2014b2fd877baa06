import { onScopeDispose, type ShallowRef, shallowRef } from 'vue'
import type { EventOf } from '@/services/events'

/** Something that just happened in a fight, for the stage to act out. */
export type Moment = EventOf<'hit'> | { type: 'struck'; damage: number }

const MOMENT_MS = 1500

export interface Moments {
  /** Its number changes with each one, which starts the animations afresh. */
  current: ShallowRef<(Moment & { number: number }) | undefined>
  show(moment: Moment): void
}

export function useMoments(): Moments {
  const current: Moments['current'] = shallowRef()
  let timer: ReturnType<typeof setTimeout> | undefined
  let number = 0
  onScopeDispose(() => clearTimeout(timer))
  return {
    current,
    show(moment) {
      current.value = { ...moment, number: ++number }
      clearTimeout(timer)
      timer = setTimeout(() => (current.value = undefined), MOMENT_MS)
    },
  }
}
