import { useI18n } from 'vue-i18n'
import { useFormats } from '@/components/ui/format'
import type { ClaimView } from '@/services/gm/approvals'
import { useFamilyStore } from '@/stores/family'

export type Answer = 'approved' | 'sent-back'

const QUICK_NOTES: Record<Answer, string[]> = {
  approved: ['great', 'thanks', 'proud'],
  'sent-back': ['nearly', 'step', 'together'],
}

export interface ClaimWords {
  /** The time alone for a claim of today, and the day alone for one that the Game Master marked. */
  when(view: ClaimView): string
  how(view: ClaimView): string
  quickNotes(answer: Answer): string[]
}

export function useClaimWords(): ClaimWords {
  const { t } = useI18n()
  const family = useFamilyStore()
  const formats = useFormats()
  return {
    when({ claim }) {
      if (claim.via === 'gm') return formats.nearDay(claim.day)
      const time = formats.time(claim.at).replace(/\s/g, '\u00a0')
      if (claim.madeOn === family.today) return time
      return t('approvals.dayAndTime', { day: formats.nearDay(claim.madeOn), time })
    },
    how: ({ claim, tookMinutes }) =>
      tookMinutes === null ? t(`approvals.via.${claim.via}`) : t('approvals.via.timed', { n: tookMinutes }),
    quickNotes: (answer) => QUICK_NOTES[answer].map((id) => t(`approvals.quick.${id}`)),
  }
}
