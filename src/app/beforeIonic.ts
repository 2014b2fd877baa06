import { type Component, h, type VNode } from 'vue'
import FirstBoard from '@/pages/hero/FirstBoard.vue'
import WelcomePage from '@/pages/setup/WelcomePage.vue'
import { useFamilyStore } from '@/stores/family'
import { useLaunchStore } from '@/stores/launch'
import { usePairingStore } from '@/stores/pairing'
import FirstScreen from './FirstScreen.vue'

const LONGEST_PRESS_MS = 1500

async function pageAt(path: string): Promise<VNode | null> {
  if (useLaunchStore().heroId) return h(FirstBoard)
  if (!['', 'heroes'].includes(path.slice(import.meta.env.BASE_URL.length))) return null
  if (useFamilyStore().family) return h((await import('@/pages/hero/HeroPickerPage.vue')).default)
  return usePairingStore().pairing ? null : h(WelcomePage, { isEarly: true })
}

/** The welcome page, the hero picker and a portal's first cards need neither Ionic nor the router. */
export async function firstScreenAt(path: string): Promise<Component | undefined> {
  const page = await pageAt(path)
  return page ? () => h(FirstScreen, () => page) : undefined
}

/** A press on a button that is then replaced makes no click. So this resolves once no finger is down. */
export function watchFingers(): () => Promise<void> {
  const stop = new AbortController()
  const options = { capture: true, signal: stop.signal }
  let lifted = Promise.resolve()
  addEventListener(
    'pointerdown',
    () =>
      (lifted = new Promise((resolve) => {
        setTimeout(resolve, LONGEST_PRESS_MS)
        for (const type of ['click', 'pointercancel'])
          addEventListener(type, () => setTimeout(resolve), options)
      })),
    options,
  )
  return () => lifted.then(() => stop.abort())
}

/** The whole page replaces the first screen's controls. What this gives moves the focus to the same one there. */
export function holdFocus(): () => void {
  const { localName = 'body', textContent } = document.activeElement ?? {}
  return () =>
    [...document.querySelectorAll<HTMLElement>(`#app ${localName}`)]
      .find((control) => control.textContent === textContent)
      ?.focus({ preventScroll: true })
}
