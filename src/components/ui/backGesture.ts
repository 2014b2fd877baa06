import { onScopeDispose } from 'vue'
import type { RouteLocationNormalized, Router } from 'vue-router'

interface Layer {
  isOn: () => boolean
  leave: () => void
}

const layers: Layer[] = []
let isAsked = false
/** A second tap on Back before the first has landed would go a step further, and so out of the app. */
let isStepping = false

export const historyPosition = (): number => (history.state as { position?: number } | null)?.position ?? 0

/** While the component lives, the back gesture calls `leave` and stays on the page. The latest one is first. */
export function useBackGesture(leave: () => void, isOn: () => boolean = () => true): void {
  const layer = { isOn, leave }
  layers.push(layer)
  onScopeDispose(() => layers.splice(layers.indexOf(layer), 1))
}

/** The app's own step back is no gesture, and leaves the page whatever is open on it. */
export function goBack(back: () => void): void {
  if (isStepping) return
  isAsked = isStepping = true
  back()
}

/**
 * Sheets, and a hero's pages, have no entry in the history. So a step back is undone, and then acted out.
 * So is one to a page that now has a detour: Ionic loses its place when a step back is redirected.
 */
export function catchBackGesture(
  router: Router,
  detourFor: (to: RouteLocationNormalized) => string | undefined,
): void {
  let shown = historyPosition()
  router.afterEach((_, __, failure) => void (shown = failure ? shown : historyPosition()))
  router.afterEach(() => void (isStepping = false))
  router.onError(() => void (isStepping = false))
  router.beforeEach((to, from) => {
    if (historyPosition() >= shown) return true
    const layer = isAsked ? undefined : layers.findLast(({ isOn }) => isOn())
    isAsked = false
    const detour = detourFor(to) ?? from.path
    const instead = layer?.leave ?? (detour !== from.path && (() => void router.replace(detour)))
    if (instead) addEventListener('popstate', () => setTimeout(instead), { once: true })
    return !instead
  })
}
