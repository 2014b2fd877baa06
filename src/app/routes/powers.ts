import type { RouteRecordRaw } from 'vue-router'
import { routePage } from '../routePage'

export const POWER_ROUTES: RouteRecordRaw[] = [
  routePage('/hero/:heroId/powers', 'hero', () => import('@/pages/hero/PowersPage.vue'), [
    'effects',
    'notices',
    'powers',
  ]),
]
