import { useI18n } from 'vue-i18n'
import type { Step } from '@/components/gm/parts/lastStep'
import type { Treat } from '@/model/rows'
import { archiveTreat } from '@/services/gm/stall'
import { useGmStore } from '@/stores/gm'

/** The words and the undo for having archived a reward, or brought it back. */
export function useArchiveStep(): (treat: Treat, archived: boolean) => Step {
  const { t } = useI18n()
  const gm = useGmStore()
  return ({ treatId, title }, archived) => ({
    text: t(`gmRewards.did.${archived ? 'archived' : 'restored'}`, { title }),
    undo: () => gm.act(archiveTreat, { treatId, archived: !archived }),
  })
}
