import { computed, type ComputedRef } from 'vue'
import { useI18n } from 'vue-i18n'
import { eventIn } from '@/services/events'
import type { Card } from '@/services/quests/board'
import { verdictOn } from '@/services/quests/claimFacts'
import { makeClaim } from '@/services/quests/claims'
import { trustedHourAt } from '@/services/quests/trust'
import { useDeviceStore } from '@/stores/device'
import { useFamilyStore } from '@/stores/family'
import { useHeroStore } from '@/stores/hero'
import type { CardFacts } from './cardFacts'

export interface Note {
  picture: string
  text: string
}

/** What a quest's sheet tells the hero, besides its steps. */
export function useCardNotes(card: () => Card, facts: ComputedRef<CardFacts>): ComputedRef<Note[]> {
  const { t } = useI18n()
  const device = useDeviceStore()
  const family = useFamilyStore()
  const hero = useHeroStore()
  const withQuote = (line: string, note = ''): string =>
    note ? `${line} ${t('sheet.note', { note })}` : line

  /** A claim is tried out, because one that would be marked still waits in a Trusted Hour. */
  function skipsApproval(): boolean {
    const { state, now } = family
    if (!card().quest.needsApproval || !trustedHourAt(state, hero.id, now.at)) return false
    const context = { now, latestDay: device.notes.latestDay, device: '' }
    const tried = makeClaim(state, card(), hero.id, { via: 'board', startedAt: null }, context)
    return !!eventIn(tried.events, 'claimed')?.paid
  }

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
      skipsApproval() && { picture: 'handshake', text: t('sheet.trusted') },
      quest.notes && { picture: 'memo', text: quest.notes },
      quest.sharing === 'team' && { picture: 'people-hugging', text: t('sheet.team') },
      // In calm mode a beast never hits, so a grudge changes nothing.
      grudges > 0 &&
        !hero.hero?.calm && { picture: 'anger-symbol', text: t('sheet.grudge', { beast: beast.name }) },
    ].filter((note): note is Note => !!note)
  })
}
