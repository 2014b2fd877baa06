import { IonApp, IonicVue } from '@ionic/vue'
import { createApp, h } from 'vue'
import { i18n } from './locales'
import './theme/tokens.css'

createApp(() => h(IonApp, () => h('h1', i18n.global.t('app.name'))))
  .use(IonicVue)
  .use(i18n)
  .mount('#app')
