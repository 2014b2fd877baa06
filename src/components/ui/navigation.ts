import type { UseIonRouterResult } from '@ionic/vue'
import { shallowRef } from 'vue'
import { goBack } from './backGesture'

export interface Navigation {
  /** One step further in; the back gesture returns here. */
  open(path: string): void
  /** In place of this page, as between tabs or when a fight ends. */
  swap(path: string): void
  /** To the page before, or to `fallback` when this one was opened by its address. */
  back(fallback: string): void
}

type Step = (router: UseIonRouterResult) => void

let ionRouter: UseIonRouterResult | undefined

/** The first screen is shown before the router has come. A step that is taken then waits here. */
export const waitingStep = shallowRef<Step | null>(null)

export function connectNavigation(router: UseIonRouterResult): void {
  ionRouter = router
  waitingStep.value?.(router)
  waitingStep.value = null
}

const take = (step: Step): void => (ionRouter ? step(ionRouter) : void (waitingStep.value = step))

// Not `root`: Ionic then forgets the pages behind, and one reached by going back covers the next.
const swap = (path: string): void => take((router) => router.navigate(path, 'none', 'replace'))

export const useNavigation = (): Navigation => ({
  open: (path) => take((router) => router.push(path)),
  swap,
  back: (fallback) => take((router) => (router.canGoBack() ? goBack(() => router.back()) : swap(fallback))),
})
