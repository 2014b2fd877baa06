import { createPinia } from 'pinia'
import { type Component, createApp, h, nextTick, shallowRef } from 'vue'
import { firstScreenAt, holdFocus, watchFingers } from './app/beforeIonic'
import { i18n } from './locales'
import { afterPaint } from './platform/clock'
import { catchInstallPrompt } from './platform/install'
import { useFamilyStore } from './stores/family'
import { useLaunchStore } from './stores/launch'
import './theme/base.css'

/** The first screen is drawn from the snapshot, then Ionic takes it over, and only then is the record opened. */
async function start(): Promise<void> {
  catchInstallPrompt()
  const root = shallowRef<Component>()
  const app = createApp({ render: () => root.value && h(root.value) })
    .use(createPinia())
    .use(i18n)
  const launch = useLaunchStore()
  await launch.begin(location.pathname)
  root.value = await firstScreenAt(location.pathname)
  const untilLifted = watchFingers()
  app.mount('#app')
  if (root.value) await afterPaint()

  const { startShell, startWatching } = await import('./app/shell')
  const whole = await startShell(app)
  await untilLifted()
  const refocus = holdFocus()
  root.value = whole
  await nextTick()
  // Ionic hides the first page for a frame, for the sake of a full-screen `ion-content`. That would blink.
  document.querySelector('.ion-page-invisible')?.classList.remove('ion-page-invisible')
  refocus()

  // The page is in the document but not yet drawn, and Yjs and zod must not get ahead of it.
  await afterPaint()
  await useFamilyStore().openRecord()
  launch.noteZone()
  startWatching()
}

void start()
