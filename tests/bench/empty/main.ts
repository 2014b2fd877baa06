import { IonApp, IonButton, IonContent, IonicVue, IonPage, IonRouterOutlet } from '@ionic/vue'
import { createRouter, createWebHistory } from '@ionic/vue-router'
import { createApp, h, ref } from 'vue'
import '@ionic/vue/css/core.css'
import '@ionic/vue/css/structure.css'

// Ionic's blank starter, cut down to one page with one button.
const taps = ref(0)
const button = () => h(IonButton, { onClick: () => taps.value++ }, () => `Tap ${taps.value}`)
const page = { render: () => h(IonPage, () => h(IonContent, button)) }
const router = createRouter({ history: createWebHistory(), routes: [{ path: '/', component: page }] })
const app = createApp({ render: () => h(IonApp, () => h(IonRouterOutlet)) })
  .use(IonicVue, { mode: 'md' })
  .use(router)

void router.isReady().then(() => app.mount('#app'))
addEventListener('load', () => void navigator.serviceWorker.register('/sw.js'))
