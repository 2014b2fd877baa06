import { computed, type ComputedRef } from 'vue'
import { useI18n } from 'vue-i18n'
import type { AnyFight } from '@/model/rows'
import { isDozing } from '@/services/battle/clock'
import { isHit, type Moment } from './moments'

interface Field {
  fight: AnyFight
  moment?: Moment | undefined
  beast: string
  hero: string
  note?: string | undefined
}

/** What is happening, in words. A line that the stage acts out well enough is only for a screen reader. */
export function useFightLine(field: () => Field): ComputedRef<{ text: string; shown: boolean }> {
  const { t } = useI18n()
  return computed(() => {
    const { moment, fight, beast, hero, note } = field()
    const words = { beast, hero }
    if (moment?.type === 'effect')
      return { text: t(`effects.${moment.effect}.line`, { ...words, n: moment.hp }), shown: true }
    if (moment?.type === 'struck')
      return { text: t(moment.damage ? 'battle.strike' : 'battle.miss', words), shown: !moment.damage }
    if (isHit(moment)) return { text: t('battle.hit', words), shown: false }
    if (note) return { text: note, shown: true }
    return { text: isDozing(fight) ? t('battle.doze', words) : '', shown: isDozing(fight) }
  })
}
