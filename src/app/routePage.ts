import { IonPage, onIonViewDidLeave, onIonViewWillEnter } from '@ionic/vue'
import { type Component, defineComponent, h, ref, type VNode } from 'vue'
import { type RouteRecordRaw, useRouter } from 'vue-router'
import CodeGate from '@/components/codes/CodeGate.vue'
import { loadWords } from '@/locales'
import { useLanguageStore } from '@/stores/language'
import type { Audience } from './guards'

/** Puts a page behind the lock of its audience. */
type Gate = (content: () => VNode, params: Record<string, unknown>) => VNode

type Load = () => Promise<{ default: Component }> | { default: Component }

/**
 * Ionic keeps the pages behind the present one alive. Here a page exists only while it is shown, so
 * that its timers, wake lock and hold on updates end with it, and no locked page lingers in the DOM.
 */
function shownOnly(path: string, page: Component, gate: Gate): Component {
  return defineComponent({
    inheritAttrs: false,
    setup(_, { attrs }) {
      const language = useLanguageStore()
      const isShown = ref(true)
      onIonViewWillEnter(() => (isShown.value = true))
      const { currentRoute } = useRouter()
      // After a step back in the middle of a fade, Ionic says that the page has left once it is back.
      onIonViewDidLeave(() => {
        const { matched, params } = currentRoute.value
        isShown.value =
          matched[0]?.path === path && Object.keys(params).every((name) => params[name] === attrs[name])
      })
      return () => {
        const { registerIonPage, ...params } = attrs
        const content = (): VNode => h(page, { ...params, key: language.chosen })
        return h(IonPage, { registerIonPage } as object, () => isShown.value && gate(content, params))
      }
    },
  })
}

/** A route whose page, words and, for the Game Master, PIN gate are fetched when it is first opened. */
export function routePage(
  path: string,
  audience: Audience,
  load: Load,
  words: string[] = [],
): RouteRecordRaw {
  const isGm = audience === 'gm'
  return {
    path,
    props: true,
    meta: { audience },
    component: async () => {
      const [page, gmGate] = await Promise.all([
        load(),
        isGm ? import('@/components/gm/GmGate.vue') : undefined,
        loadWords(...words, ...(isGm ? ['gm', 'forms', 'beasts'] : [])),
      ])
      return shownOnly(path, page.default, (content, { heroId }) => {
        if (gmGate) return h(gmGate.default, content)
        return audience === 'hero' ? h(CodeGate, { heroId: String(heroId), path }, content) : content()
      })
    },
  }
}
