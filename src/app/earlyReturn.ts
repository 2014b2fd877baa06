import type { Router } from 'vue-router'

const LOOK_MS = 20
const MOST_LOOKS = 250

const isPageComing = (): boolean =>
  !document.hidden && document.querySelector('ion-router-outlet > .ion-page-invisible') !== null

/**
 * Ionic ignores a return to the page that is still on screen, and goes on to show the one that was
 * coming. So such a return waits until that one has begun to fade in.
 */
export function holdEarlyReturn(router: Router): void {
  let left: string | undefined
  router.afterEach((_, from, failure) => void (left = failure ? left : from.path))
  router.beforeResolve(async ({ path }) => {
    for (let looks = 0; path === left && looks < MOST_LOOKS && isPageComing(); looks++)
      await new Promise((resolve) => setTimeout(resolve, LOOK_MS))
  })
}
