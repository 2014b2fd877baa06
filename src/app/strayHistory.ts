import type { Router } from 'vue-router'
import { historyPosition as position } from '@/components/ui/backGesture'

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
