import { createRouter, createWebHistory } from '@ionic/vue-router'
import type { Router } from 'vue-router'
import { catchBackGesture } from '@/components/ui/backGesture'
import HeroPickerPage from '@/pages/hero/HeroPickerPage.vue'
import { useGmStore } from '@/stores/gm'
import { useLanguageStore } from '@/stores/language'
import { usePassStore } from '@/stores/pass'
import { holdEarlyReturn } from './earlyReturn'
import { detourFor } from './guards'
import { portalOf } from './portalOf'
import { routePage } from './routePage'
import { GAME_ROUTES } from './routes/games'
import { FAME_ROUTES } from './routes/fame'
import { GM_ROUTES } from './routes/gm'
import { POWER_ROUTES } from './routes/powers'
import { SETUP_ROUTES } from './routes/setup'
import { TEMPLE_ROUTES } from './routes/temples'
import { TOWN_ROUTES } from './routes/town'
import { reloadOnStrayHistory } from './strayHistory'

const BATTLE = '/hero/:heroId/battle'

// A family's launch opens the picker or a portal, so those two come with the shell.
const HERO_ROUTES = [
  routePage('/heroes', 'family', () => ({ default: HeroPickerPage })),
  routePage('/hero/:heroId/portal', 'hero', () => ({ default: portalOf })),
  routePage('/board', 'family', () => import('@/pages/little/BoardPage.vue'), ['familyBoard']),
  routePage(BATTLE, 'hero', () => import('@/pages/hero/BattlePage.vue'), [
    'battle',
    'effects',
    'gear',
    'notices',
    'powers',
  ]),
  routePage('/hero/:heroId/goods', 'hero', () => import('@/pages/hero/GoodsPage.vue'), ['effects', 'gear']),
  ...POWER_ROUTES,
  ...TOWN_ROUTES,
  ...FAME_ROUTES,
  ...TEMPLE_ROUTES,
  ...GAME_ROUTES,
]

export function makeRouter(): Router {
  const router = createRouter({
    history: createWebHistory(import.meta.env.BASE_URL),
    routes: [...SETUP_ROUTES, ...HERO_ROUTES, ...GM_ROUTES, { path: '/:unknown(.*)*', redirect: '/' }],
  })
  catchBackGesture(router, (to) => detourFor(to, true))
  reloadOnStrayHistory(router)
  holdEarlyReturn(router)
  router.beforeEach((to) => detourFor(to, true))
  router.beforeResolve(({ meta, params }) =>
    useLanguageStore().speakTo(meta.audience === 'hero' ? String(params.heroId) : ''),
  )
  router.afterEach(({ meta }) => {
    if (meta.audience === 'hero' || meta.audience === 'family') useGmStore().lock()
  })
  // A navigation that failed comes here too, so the router is asked where it is.
  router.afterEach(() => {
    const { meta, params, matched } = router.currentRoute.value
    const heroId = meta.audience === 'hero' ? String(params.heroId) : undefined
    usePassStore().arriveAt(heroId, matched[0]?.path === BATTLE)
  })
  return router
}
