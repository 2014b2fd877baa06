import { createRouter, createWebHistory } from '@ionic/vue-router'
import type { Router } from 'vue-router'
import { useGmStore } from '@/stores/gm'
import { detourFor } from './guards'
import { routePage } from './routePage'
import { GM_ROUTES } from './routes/gm'
import { SETUP_ROUTES } from './routes/setup'
import { reloadOnStrayHistory } from './strayHistory'

const HERO_WORDS = ['hero', 'beasts']

const HERO_ROUTES = [
  routePage('/heroes', 'family', () => import('@/pages/hero/HeroPickerPage.vue'), ['hero']),
  routePage('/hero/:heroId/portal', 'hero', () => import('@/pages/hero/PortalPage.vue'), HERO_WORDS),
  routePage('/hero/:heroId/battle', 'hero', () => import('@/pages/hero/BattlePage.vue'), [
    ...HERO_WORDS,
    'battle',
  ]),
  routePage('/hero/:heroId/home', 'hero', () => import('@/pages/hero/HomePage.vue'), HERO_WORDS),
]

export function makeRouter(): Router {
  const router = createRouter({
    history: createWebHistory(import.meta.env.BASE_URL),
    routes: [...SETUP_ROUTES, ...HERO_ROUTES, ...GM_ROUTES, { path: '/:unknown(.*)*', redirect: '/' }],
  })
  reloadOnStrayHistory(router)
  router.beforeEach((to) => detourFor(to, true))
  router.afterEach(({ meta }) => {
    if (meta.audience === 'hero' || meta.audience === 'family') useGmStore().lock()
  })
  return router
}
