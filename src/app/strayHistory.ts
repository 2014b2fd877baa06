import type { Router } from 'vue-router'

const position = (): number => (history.state as { position?: number } | null)?.position ?? 0

/**
 * Ionic only knows the history that was made since the app was loaded. After a reload, going back or
 * forward beyond that leaves it showing the wrong page, so such an entry is loaded afresh.
 */
export function reloadOnStrayHistory(router: Router): void {
  const first = position()
  let last = first
  router.afterEach(() => void (last = Math.max(last, position())))
  router.beforeEach(() => {
    if (position() >= first && position() <= last) return true
    location.reload()
    return new Promise<never>(() => {})
  })
}
