import type { Component } from 'vue'
import type { RouteRecordRaw } from 'vue-router'
import { loadWords } from '@/locales'
import { routePage } from '../routePage'

/** A game's files of words all begin with its name. */
const gameRoute = (name: string, load: () => Promise<{ default: Component }>): RouteRecordRaw =>
  routePage(
    `/hero/:heroId/${name}`,
    'hero',
    async () => {
      const [page] = await Promise.all([
        load(),
        import('@/platform/packs').then(({ keepPictures }) => void keepPictures()),
        import('@/locales/areas').then(({ areasNamed }) => loadWords(...areasNamed(name))),
      ])
      return page
    },
    ['notices', 'playTime'],
  )

export const GAME_ROUTES = [
  gameRoute('depths', () => import('@/pages/depths/DepthsPage.vue')),
  gameRoute('vale', () => import('@/pages/vale/ValePage.vue')),
]
