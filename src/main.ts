import { IonicVue } from '@ionic/vue'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import App from './app/App.vue'
import { crossFade } from './app/crossFade'
import { makeRouter } from './app/router'
import { i18n } from './locales'
import { catchInstallPrompt } from './platform/install'
import { useFamilyStore } from './stores/family'
import { useUpdateStore } from './stores/updates'
import './theme/base.css'
import './theme/calm.css'

async function launch(): Promise<void> {
  catchInstallPrompt()
  const app = createApp(App)
    .use(createPinia())
    .use(i18n)
    .use(IonicVue, { mode: 'md', navAnimation: crossFade })
  const family = useFamilyStore()
  await family.start()
  const router = makeRouter()
  app.use(router)
  await router.isReady()
  app.mount('#app')
  await family.openRecord()
  useUpdateStore().watch()
}

void launch()
