import { IonicVue } from '@ionic/vue'
import { type App as VueApp, type Component, watch } from 'vue'
import type { Router } from 'vue-router'
import { shieldTaps } from '@/components/ui/taps'
import { useDeviceStore } from '@/stores/device'
import { useFamilyStore } from '@/stores/family'
import { useLanguageStore } from '@/stores/language'
import { usePairingStore } from '@/stores/pairing'
import { watchFiles, watchPairing } from '@/stores/syncWatch'
import { watchTrustedHours } from '@/stores/trustWatch'
import { useUpdateStore } from '@/stores/updates'
import App from './App.vue'
import { watchForBreakdowns } from './breakdowns'
import { crossFade } from './crossFade'
import { makeRouter } from './router'
import '@/theme/calm.css'

/** Packs wait until a launch is well over. */
const PACKS_AFTER_MS = 10_000

let router: Router

/** Adds Ionic and the router to the running app, and gives its root once the first page can be shown. */
export async function startShell(app: VueApp): Promise<Component> {
  shieldTaps()
  watchTrustedHours()
  router = makeRouter()
  watchForBreakdowns(app, router)
  app.use(IonicVue, { mode: 'md', navAnimation: crossFade }).use(router)
  // A first page that fails to load is a breakdown, which the app's root tells of.
  await router.isReady().catch(() => {})
  return App
}

/** What goes on in the background, once the record is open. */
export function startWatching(): void {
  watchPairing()
  watchFiles()
  useLanguageStore().keepOffline()
  watch(
    () => !!usePairingStore().pairing,
    async (isPaired) => isPaired && (await import('./notifications')).startNotifications(router),
    { immediate: true },
  )
  useUpdateStore().watch()
  setTimeout(() => void keepPacks().catch(() => {}), PACKS_AFTER_MS)
}

async function keepPacks(): Promise<void> {
  const { family, today } = useFamilyStore()
  const hasComeBack = useDeviceStore().space === 'family' && !!family && family.foundedOn < today
  const { keepPacksWhenIdle } = await import('@/platform/packs')
  keepPacksWhenIdle(hasComeBack)
}
