import type { RouteRecordRaw } from 'vue-router'
import { routePage } from '../routePage'

const REWARDS = ['gmParts', 'compendium', 'gmRewards']
const BANK = ['gmParts', 'roster', 'gmMoney', 'gmBank']

export const GM_MONEY_ROUTES: RouteRecordRaw[] = [
  routePage('/gm/compendium/rewards', 'gm', () => import('@/pages/money/RewardsPage.vue'), REWARDS),
  ...['/gm/compendium/reward/:treatId/:copy(copy)?', '/gm/compendium/wish/:wishId'].map((path) =>
    routePage(path, 'gm', () => import('@/pages/money/RewardPage.vue'), [...REWARDS, 'pictures']),
  ),
  routePage('/gm/heroes/:heroId/money', 'gm', () => import('@/pages/money/HeroMoneyPage.vue'), [
    ...BANK,
    'compendium',
    'pictures',
  ]),
  routePage('/gm/payday', 'gm', () => import('@/pages/money/PaydayPage.vue'), [...BANK, 'approvals']),
]
