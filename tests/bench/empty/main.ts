import { IonApp, IonButton, IonContent, IonicVue, IonPage, IonRouterOutlet } from '@ionic/vue'
import { createRouter, createWebHistory } from '@ionic/vue-router'
import { createApp, h } from 'vue'
import '@ionic/vue/css/core.css'
import '@ionic/vue/css/structure.css'

// Ionic's blank starter, cut down to one page with one button.
const page = { render: () => h(IonPage, () => h(IonContent, () => h(IonButton, () => 'Tap'))) }
const router = createRouter({ history: createWebHistory(), routes: [{ path: '/', component: page }] })
const app = createApp({ render: () => h(IonApp, () => h(IonRouterOutlet)) })
  .use(IonicVue, { mode: 'md' })
  .use(router)

void router.isReady().then(() => app.mount('#app'))
addEventListener('load', () => void navigator.serviceWorker.register('/sw.js'))
