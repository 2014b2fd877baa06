import { useI18n } from 'vue-i18n'
import type { Steps } from '@/components/gm/parts/lastStep'
import { type Cell, excuse, markDone, undoExcuses } from '@/services/gm/catchUp'
import { undoVerdicts } from '@/services/gm/verdicts'
import type { Outcome } from '@/services/outcome'
import { useGmStore } from '@/stores/gm'

type Taken = Promise<Outcome | null>

/** `what` names the cells for the undo bar: a quest and its hero, or a count. */
export interface Settling {
  markDone(cells: Cell[], what: string): Taken
  excuse(cells: Cell[], what: string): Taken
  /** Takes back the verdict on `claimId`, or with none the cell's excuse. */
  undo(cell: Cell, claimId: string | undefined, what: string): Taken
}

const bare = ({ heroId, occurrence, day }: Cell): Cell => ({ heroId, occurrence, day })

/** `excused` is the page's own word for it. */
export function useSettling({ take }: Steps, excused: 'excused' | 'forgiven' = 'excused'): Settling {
  const { t } = useI18n()
  const gm = useGmStore()
  return {
    markDone: (cells, what) =>
      take(markDone, { cells: cells.map(bare) }, ({ events }) => ({
        text: t('glance.did.done', { what }),
        undo: () =>
          gm.act(undoVerdicts, {
            claimIds: events.flatMap((event) => (event.type === 'judged' ? event.claimIds : [])),
          }),
      })),
    excuse: (cells, what) =>
      take(excuse, { cells: cells.map(bare) }, () => ({
        text: t(`glance.did.${excused}`, { what }),
        undo: () => gm.act(undoExcuses, { shares: cells }),
      })),
    undo(cell, claimId, what) {
      const step = { text: t('glance.did.undone', { what }) }
      return claimId
        ? take(undoVerdicts, { claimIds: [claimId] }, () => step)
        : take(undoExcuses, { shares: [bare(cell)] }, () => step)
    },
  }
}
