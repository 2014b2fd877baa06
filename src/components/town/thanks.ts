import { onScopeDispose, type ShallowRef, shallowRef } from 'vue'

const SHOWN_MS = 3600

export interface Thanks {
  picture: string
  text: string
  /** Tells one from the next, so that each is played from its start. */
  count: number
}

/** A keeper's answer to a deal, which goes away by itself. */
export function useThanks(): {
  thanks: ShallowRef<Thanks | undefined>
  thank(picture: string, text: string): void
} {
  const thanks = shallowRef<Thanks>()
  let timer: ReturnType<typeof setTimeout> | undefined
  onScopeDispose(() => clearTimeout(timer))
  return {
    thanks,
    thank(picture, text) {
      thanks.value = { picture, text, count: (thanks.value?.count ?? 0) + 1 }
      clearTimeout(timer)
      timer = setTimeout(() => (thanks.value = undefined), SHOWN_MS)
    },
  }
}
