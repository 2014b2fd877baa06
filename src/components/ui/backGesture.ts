import { onScopeDispose } from 'vue'
import type { Router } from 'vue-router'

interface Layer {
  isOn: () => boolean
  leave: () => void
}

const layers: Layer[] = []
let isAsked = false

export const historyPosition = (): number => (history.state as { position?: number } | null)?.position ?? 0

/** While the component lives, the back gesture calls `leave` and stays on the page. The latest one is first. */
export function useBackGesture(leave: () => void, isOn: () => boolean = () => true): void {
  const layer = { isOn, leave }
  layers.push(layer)
  onScopeDispose(() => layers.splice(layers.indexOf(layer), 1))
}

/** The app's own step back is no gesture, and leaves the page whatever is open on it. */
export function goBack(back: () => void): void {
  isAsked = true
  back()
}

/** Sheets, and a hero's pages, have no entry in the history. So a step back is undone, and then acted out. */
export function catchBackGesture(router: Router): void {
  let shown = historyPosition()
  router.afterEach((_, __, failure) => void (shown = failure ? shown : historyPosition()))
  router.beforeEach(() => {
    if (historyPosition() >= shown) return true
    const layer = isAsked ? undefined : layers.findLast(({ isOn }) => isOn())
    isAsked = false
    if (layer) addEventListener('popstate', () => setTimeout(layer.leave), { once: true })
    return !layer
  })
}
