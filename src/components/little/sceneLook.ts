import { computed, type ComputedRef, type Ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { useBeasts } from '@/components/quest/beasts'
import { isAway } from '@/services/calendar/presence'
import { dayProgress } from '@/services/quests/boardSections'
import { useFamilyStore } from '@/stores/family'
import { useHeroStore } from '@/stores/hero'
import type { Line } from '@/stores/voice'
import type { Scene } from './littlePlay'

export type Mark = 'waiting' | 'done' | 'again'

/** A scene with no words: a huge picture, a mark on its corner, and what is said aloud. */
export interface SceneLook {
  picture: string
  hue: 'sun' | 'grape' | 'leaf' | 'peach' | 'sky'
  mark?: Mark
  line: Line
}

export function useSceneLook(scene: Readonly<Ref<Scene>>): ComputedRef<SceneLook> {
  const { t } = useI18n()
  const beastOf = useBeasts()
  const family = useFamilyStore()
  const hero = useHeroStore()
  const says = (key: string, params: Record<string, unknown> = {}): Line => ({
    text: t(`little.say.${key}`, params).trim(),
  })

  function atRest(): SceneLook {
    if (dayProgress(hero.board).total === 0)
      return isAway(family.state, hero.id, family.today)
        ? { picture: 'teddy-bear', hue: 'sky', line: { text: t('board.away') } }
        : { picture: 'playground-slide', hue: 'sky', line: says('free') }
    return hero.board.some(({ state, takenBySibling }) => state === 'waiting' && !takenBySibling)
      ? { picture: 'trophy', hue: 'grape', mark: 'waiting', line: says('allWaiting') }
      : { picture: 'trophy', hue: 'leaf', mark: 'done', line: says('allDone', { name: hero.hero?.name }) }
  }

  return computed(() => {
    const now = scene.value
    if (now.type === 'rest') return atRest()
    if (now.type === 'news') {
      const { tidings, newLevel: level } = now.news
      const notes = tidings.map(({ note }) => note).join(' ')
      if (level) return { picture: 'crown', hue: 'sun', line: says('level', { level, notes }) }
      const quest = tidings.findLast((each) => each.quest)?.quest
      const line = says('news', { notes })
      return { picture: quest?.picture ?? 'wrapped-gift', hue: 'sun', mark: quest && 'done', line }
    }
    if (now.type === 'friend') {
      const text = t('friends.met', { name: t(`friendNames.${now.friend}`) })
      return { picture: now.friend, hue: 'sun', line: { text } }
    }
    if (now.type === 'step') {
      const { picture, title, recording } = now.chore
      return { picture, hue: 'sky', line: { text: title, recording } }
    }
    const { quest, state, sentBack } = now.card
    const { picture, title } = quest
    if (now.type === 'ready') return { picture, hue: 'sky', line: says('ready', { title }) }
    if (now.type === 'sentBack')
      return { picture, hue: 'peach', mark: 'again', line: says('sentBack', { title, note: sentBack?.note }) }
    const mark = state === 'done' ? 'done' : 'waiting'
    const won = mark === 'done' ? 'wonAndPaid' : 'won'
    const line = says(now.type === 'won' ? won : mark, { title, beast: beastOf(quest.beastId).name })
    return { picture, hue: mark === 'done' ? 'leaf' : 'grape', mark, line }
  })
}
