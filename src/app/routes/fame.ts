import type { RouteRecordRaw } from 'vue-router'
import { routePage } from '../routePage'

export const FAME_ROUTES: RouteRecordRaw[] = [
  routePage('/hero/:heroId/badges', 'hero', () => import('@/pages/fame/BadgesPage.vue'), ['fame']),
  routePage('/hero/:heroId/boss', 'hero', () => import('@/pages/fame/BossPage.vue'), ['fame']),
  routePage('/hero/:heroId/crier', 'hero', () => import('@/pages/fame/CrierPage.vue'), ['fame']),
]
