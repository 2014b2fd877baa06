import type { RouteRecordRaw } from 'vue-router'
import { routePage } from '../routePage'

const WORDS = ['compendium', 'schedule', 'gmParts']

export const COMPENDIUM_ROUTES: RouteRecordRaw[] = [
  routePage('/gm/compendium', 'gm', () => import('@/pages/compendium/CompendiumPage.vue'), WORDS),
  routePage('/gm/compendium/library', 'gm', () => import('@/pages/compendium/LibraryPage.vue'), [
    ...WORDS,
    'library',
  ]),
  routePage('/gm/compendium/beasts', 'gm', () => import('@/pages/compendium/BeastsPage.vue'), [
    ...WORDS,
    'art',
  ]),
  routePage(
    '/gm/compendium/quest/:questId/:copy(copy)?',
    'gm',
    () => import('@/pages/compendium/QuestPage.vue'),
    [...WORDS, 'art', 'pictures'],
  ),
]
