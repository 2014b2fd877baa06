import type { RouteRecordRaw } from 'vue-router'
import { routePage } from '../routePage'

const WORDS = ['gmPowers', 'compendium', 'effects', 'gmParts']

export const GM_POWER_ROUTES: RouteRecordRaw[] = [
  routePage('/gm/compendium/powers', 'gm', () => import('@/pages/compendium/PowersPage.vue'), [
    ...WORDS,
    'gear',
  ]),
  routePage('/gm/compendium/powers/library', 'gm', () => import('@/pages/compendium/PowerLibraryPage.vue'), [
    ...WORDS,
    'powerLibrary',
  ]),
  routePage(
    '/gm/compendium/powers/edit/:powerId/:copy(copy)?',
    'gm',
    () => import('@/pages/compendium/PowerPage.vue'),
    [...WORDS, 'art', 'pictures'],
  ),
]
