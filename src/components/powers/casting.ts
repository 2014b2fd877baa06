import { type ShallowRef, shallowRef } from 'vue'
import { useI18n } from 'vue-i18n'
import { useBeasts } from '@/components/quest/beasts'
import { useFormats } from '@/components/ui/format'
import type { Power } from '@/model/rows'
import { HOUR } from '@/services/calendar/days'
import { eventIn } from '@/services/events'
import { castPower } from '@/services/powers/AbilityService'
import { boardEffectOf, type QuestPick } from '@/services/powers/PowerBoardEffects'
import { useFamilyStore } from '@/stores/family'
import { useFeedbackStore } from '@/stores/feedback'
import { useHeroStore } from '@/stores/hero'

/** A cast that was saved, and what it did in words. */
export interface Told {
  power: Power
  text: string
}

export interface Casting {
  /** The Power whose question or quest picker is open. Nothing is saved until it is answered. */
  askedId: ShallowRef<string | undefined>
  told: ShallowRef<Told | undefined>
  cast(power: Power, pick?: QuestPick): Promise<void>
}

export function useCasting(): Casting {
  const { t } = useI18n()
  const beastOf = useBeasts()
  const family = useFamilyStore()
  const feedback = useFeedbackStore()
  const formats = useFormats()
  const hero = useHeroStore()

  const askedId: Casting['askedId'] = shallowRef()
  const told: Casting['told'] = shallowRef()
  let isSaving = false

  function boardLine(power: Power, pick?: QuestPick): string {
    const effect = boardEffectOf(power)
    if (!pick || 'refusal' in pick.plan) {
      const did = power.offersDayOff && effect === 'none' ? 'day-off' : effect
      return t(`spells.did.${did}`, { time: formats.time(family.now.at + HOUR) })
    }
    const did = t(`spells.did.${effect}`, { title: pick.card.quest.title })
    return `${did} ${t(`spells.outlook.${pick.plan.outlook}`)}`
  }

  async function cast(power: Power, pick?: QuestPick): Promise<void> {
    if (isSaving) return
    isSaving = true
    // Read first, since an effect can end the fight.
    const beast = beastOf(hero.condition?.battle?.card.quest.beastId ?? '').name
    const outcome = await hero.act(castPower, { powerId: power.powerId, occurrence: pick?.card.occurrence })
    isSaving = false
    askedId.value = undefined
    if (!outcome.ok) return
    const inFight = eventIn(outcome.events, 'effect')
    const text = inFight
      ? t(`effects.${inFight.effect}.line`, { beast, hero: hero.hero?.name, n: inFight.hp })
      : boardLine(power, pick)
    told.value = { power, text }
    feedback.celebrate('spell')
  }

  return { askedId, told, cast }
}
