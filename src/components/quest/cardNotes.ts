import { computed, type ComputedRef } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Card } from '@/services/quests/board'
import { verdictOn } from '@/services/quests/claimFacts'
import { useFamilyStore } from '@/stores/family'
import type { CardFacts } from './cardFacts'

export interface Note {
  picture: string
  text: string
}

/** What a quest's sheet tells the hero, besides its steps. */
export function useCardNotes(card: () => Card, facts: ComputedRef<CardFacts>): ComputedRef<Note[]> {
  const { t } = useI18n()
  const family = useFamilyStore()
  const withQuote = (line: string, note = ''): string =>
    note ? `${line} ${t('sheet.note', { note })}` : line

  return computed(() => {
    const { state, quest, claim, sentBack, takenBySibling } = card()
    const { beast, grudges, claimant } = facts.value
    if (state === 'done') {
      const cheer = claim && verdictOn(family.state, claim)?.note
      return [{ picture: 'trophy', text: withQuote(t('sheet.done', { beast: beast.name }), cheer) }]
    }
    if (state === 'waiting') {
      const sibling = sentBack ? 'siblingOnly' : quest.sharing === 'team' ? 'teammate' : 'sibling'
      const line = t(`sheet.${takenBySibling ? sibling : 'waiting'}`, { name: claimant })
      return [{ picture: 'hourglass-not-done', text: withQuote(line, sentBack?.note) }]
    }
    return [
      sentBack && { picture: 'love-letter', text: withQuote(t('sheet.sentBack'), sentBack.note) },
      quest.notes && { picture: 'memo', text: quest.notes },
      quest.sharing === 'team' && { picture: 'people-hugging', text: t('sheet.team') },
      grudges > 0 && { picture: 'anger-symbol', text: t('sheet.grudge', { beast: beast.name }) },
    ].filter((note): note is Note => !!note)
  })
}
