import type { RouteRecordRaw } from 'vue-router'
import { COMPENDIUM_ROUTES } from './compendium'
import { routePage } from '../routePage'

export const GM_ROUTES: RouteRecordRaw[] = [
  { path: '/gm', redirect: '/gm/approvals' },
  routePage('/gm/approvals', 'gm', () => import('@/pages/gm/ApprovalsPage.vue'), ['gmParts', 'approvals']),
  ...COMPENDIUM_ROUTES,
]
