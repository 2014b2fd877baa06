import { IonicVue } from '@ionic/vue'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import App from './app/App.vue'
import { crossFade } from './app/crossFade'
import { makeRouter } from './app/router'
import { shieldChildTaps } from './components/ui/taps'
import { i18n } from './locales'
import { catchInstallPrompt } from './platform/install'
import { useLaunchStore } from './stores/launch'
import { useUpdateStore } from './stores/updates'
import './theme/base.css'
import './theme/calm.css'

async function launch(): Promise<void> {
  catchInstallPrompt()
  shieldChildTaps()
  const app = createApp(App)
    .use(createPinia())
    .use(i18n)
    .use(IonicVue, { mode: 'md', navAnimation: crossFade })
  await useLaunchStore().launch(async () => {
    const router = makeRouter()
    app.use(router)
    await router.isReady()
    app.mount('#app')
    // Ionic hides the first page for a frame, for the sake of a full-screen `ion-content`. No first page has one.
    document.querySelector('.ion-page-invisible')?.classList.remove('ion-page-invisible')
  })
  useUpdateStore().watch()
}

void launch()
