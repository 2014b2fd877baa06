import type { SectionId } from '@/services/quests/boardSections'

export const SECTION_PICTURES: Record<SectionId, string> = {
  overdue: 'alarm-clock',
  morning: 'sunrise',
  afternoon: 'sun',
  evening: 'crescent-moon',
  any: 'sparkles',
  bounties: 'money-bag',
}

/** The key of a section's name in the words. */
export const sectionWord = (id: SectionId): string =>
  id === 'overdue' || id === 'bounties' ? `board.sections.${id}` : `parts.${id}`
