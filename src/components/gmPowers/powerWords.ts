import { useI18n } from 'vue-i18n'
import type { PowerPlan } from '@/model/powers'
import { BOARD_EFFECTS, type BoardEffect } from '@/model/terms'
import { battleEffectOf } from '@/services/battle/BattleEffects'

export interface PowerWords {
  /** "10 MP · Weekly · 150 AP a week". */
  price(plan: PowerPlan): string
  /** Its description, or else what its effect does. */
  gist(plan: PowerPlan): string
}

/** Undefined for one that a later version saved. */
export const boardEffectOf = (id: string): BoardEffect | undefined =>
  BOARD_EFFECTS.find((each) => each === id)

export function usePowerWords(): PowerWords {
  const { t, n } = useI18n()

  function effect({ realm, battleEffect, boardEffect }: PowerPlan): string {
    const id = realm === 'game' ? battleEffectOf(battleEffect) : boardEffectOf(boardEffect)
    if (!id) return t('powerEditor.unknownEffect')
    return realm === 'game' ? t(`effects.${id}.label`) : t(`powerEditor.notes.${id}`)
  }

  return {
    price: ({ mp, frequency, needsAp, heroClass, level }) =>
      [
        t('amounts.mp', { n: mp }),
        t(`powerEditor.frequencies.${frequency}`),
        needsAp && t(`powerShelf.ap.${needsAp.days}`, { n: n(needsAp.ap) }),
        heroClass && t(`classes.${heroClass}`),
        level && t('powerShelf.level', { n: level }),
      ]
        .flatMap((part) => (part ? part.replaceAll(' ', '\u00a0') : []))
        .join('\u00a0· '),
    gist: (plan) => plan.description || effect(plan),
  }
}
