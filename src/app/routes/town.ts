import type { RouteRecordRaw } from 'vue-router'
import { routePage } from '../routePage'

const WORDS = ['town', 'notices']
/** For the places where a child picks a picture and names it. */
const DREAM_WORDS = [...WORDS, 'pictures', 'forms']

export const TOWN_ROUTES: RouteRecordRaw[] = [
  routePage('/hero/:heroId/town', 'hero', () => import('@/pages/town/TownPage.vue'), WORDS),
  routePage('/hero/:heroId/home', 'hero', () => import('@/pages/hero/HomePage.vue')),
  routePage('/hero/:heroId/hotel', 'hero', () => import('@/pages/town/HotelPage.vue'), WORDS),
  routePage('/hero/:heroId/hospital', 'hero', () => import('@/pages/town/HospitalPage.vue'), WORDS),
  routePage('/hero/:heroId/shop', 'hero', () => import('@/pages/town/ShopPage.vue'), WORDS),
  routePage('/hero/:heroId/stall', 'hero', () => import('@/pages/town/StallPage.vue'), DREAM_WORDS),
  routePage('/hero/:heroId/bank', 'hero', () => import('@/pages/town/BankPage.vue'), DREAM_WORDS),
  routePage('/hero/:heroId/wallet', 'hero', () => import('@/pages/town/WalletPage.vue'), WORDS),
]
