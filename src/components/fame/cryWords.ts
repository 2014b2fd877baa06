import { useI18n } from 'vue-i18n'
import { useFormats } from '@/components/ui/format'
import type { Cry } from '@/services/fame/crier'
import { useFamilyStore } from '@/stores/family'
import { useFameWords } from './words'

export interface CryWords {
  headline: string
  /** What is written under it. */
  notes: string[]
  spoken: string
}

/** More quests than this are counted, but neither named nor pictured. */
export const MOST_NAMED = 6

export function useCryWords(): (cry: Cry) => CryWords {
  const { t } = useI18n()
  const family = useFamilyStore()
  const formats = useFormats()
  const words = useFameWords()

  function wordsOf(cry: Cry): Pick<CryWords, 'headline'> & { notes?: string[]; named?: string[] } {
    const names = formats.list(cry.heroIds.map((id) => family.state.hero.get(id)?.name ?? ''))
    switch (cry.type) {
      case 'boss':
        return { headline: t('crier.boss', { boss: words.boss({ id: cry.boss }) }) }
      case 'level':
        return { headline: t('crier.level', { names, level: cry.level }) }
      case 'badges': {
        const named = cry.badges.map(words.badge)
        if (named.length === 1) return { headline: t('crier.badge', { names, badge: named[0] }) }
        return { headline: t('crier.badges', { names }), named }
      }
      case 'wins': {
        const named = cry.quests.map(({ title }) => title)
        if (cry.count === 1) return { headline: t('crier.win', { names, title: named[0] }) }
        return { headline: t('crier.wins', { names, n: cry.count }), named }
      }
      case 'cheers': {
        const notes = cry.notes.map((note) => t('sheet.note', { note }))
        return { headline: t('crier.cheers', { names }, notes.length), notes }
      }
      case 'casts':
        return {
          headline: t('crier.casts', { names, powers: formats.list(cry.powers.map(({ name }) => name)) }),
        }
    }
  }

  return (cry) => {
    const { headline, notes = [], named = [] } = wordsOf(cry)
    return {
      headline,
      notes,
      spoken: [headline, ...notes, named.slice(0, MOST_NAMED).join('. ')].join(' ').trim(),
    }
  }
}
