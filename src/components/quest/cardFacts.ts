import { computed, type ComputedRef } from 'vue'
import { useI18n } from 'vue-i18n'
import type { BeastPose } from '@/components/art/poses'
import { useFormats } from '@/components/ui/format'
import { grudgesOf } from '@/services/battle/grudges'
import type { Card } from '@/services/quests/board'
import { useFamilyStore } from '@/stores/family'
import { useHeroStore } from '@/stores/hero'
import { type NamedBeast, useBeasts } from './beasts'

export interface CardFacts {
  beast: NamedBeast
  pose: BeastPose
  grudges: number
  /** Short lines such as "By 7:30" and "Your turn". */
  details: string[]
  claimant: string
}

/** What a card and its sheet both say about one occurrence. */
export function useCardFacts(card: () => Card): ComputedRef<CardFacts> {
  const { t } = useI18n()
  const formats = useFormats()
  const beastOf = useBeasts()
  const family = useFamilyStore()
  const hero = useHeroStore()

  function detailsOf({ quest, occurrence, overdue, dueDay, tally, delay, sentBack }: Card): string[] {
    const from = sentBack?.claimDay ?? (delay && dueDay && occurrence.day)
    const since = overdue ? dueDay : from && from < family.today && from
    return [
      since && t('card.since', { day: formats.day(since) }),
      (dueDay ?? '') > family.today && t('card.extended'),
      !since && quest.dueTime && t('card.by', { time: formats.timeOfDay(quest.dueTime) }),
      tally && t(`card.${quest.schedule.repeat.kind}`, tally),
      quest.sharing !== 'each' && quest.heroIds.length > 1 && t(`card.${quest.sharing}`),
    ].filter((line): line is string => !!line)
  }

  return computed(() => {
    const { quest, state, claim } = card()
    const grudges = state === 'open' ? grudgesOf(family.state, hero.id, quest) : 0
    const poses = { open: grudges > 0 ? 'sulk' : 'still', waiting: 'doze', done: 'beaten' } as const
    return {
      beast: beastOf(quest.beastId),
      pose: poses[state],
      grudges,
      details: state === 'open' ? detailsOf(card()) : [],
      claimant: family.state.hero.get(claim?.heroId ?? '')?.name ?? '',
    }
  })
}
