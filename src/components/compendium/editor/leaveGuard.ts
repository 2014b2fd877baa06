import { onScopeDispose, type ShallowRef, shallowRef, watch } from 'vue'
import { useRouter } from 'vue-router'

export interface LeaveGuard {
  /** Set while the question is open. Call it with the answer. */
  answer: ShallowRef<((mayLeave: boolean) => void) | null>
  /** Asks, if there is anything to lose. */
  mayLeave(): Promise<boolean>
}

/** Holds every way out of a page, the back gesture and a reload too, until the user has answered. */
export function useLeaveGuard(hasChanges: () => boolean, canAsk: () => boolean): LeaveGuard {
  const answer: LeaveGuard['answer'] = shallowRef(null)

  async function mayLeave(): Promise<boolean> {
    answer.value?.(false)
    if (!hasChanges() || !canAsk()) return true
    return new Promise((resolve) => {
      answer.value = (isLeaving) => {
        answer.value = null
        resolve(isLeaving)
      }
    })
  }

  function beforeUnload(event: Event): void {
    if (hasChanges()) event.preventDefault()
  }

  watch(canAsk, () => answer.value?.(false))

  const stopGuarding = useRouter().beforeEach(mayLeave)
  window.addEventListener('beforeunload', beforeUnload)
  onScopeDispose(() => {
    stopGuarding()
    window.removeEventListener('beforeunload', beforeUnload)
  })

  return { answer, mayLeave }
}
