import type { RouteRecordRaw } from 'vue-router'
import { routePage } from '../routePage'

export const TOWN_ROUTES: RouteRecordRaw[] = [
  routePage('/hero/:heroId/home', 'hero', () => import('@/pages/hero/HomePage.vue')),
]
