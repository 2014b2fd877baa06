import { useI18n } from 'vue-i18n'
import type { Step, Steps } from '@/components/gm/parts/lastStep'
import { useGmWords } from '@/components/gm/parts/words'
import type { Reward } from '@/model/fields'
import { eventIn } from '@/services/events'
import type { ClaimView } from '@/services/gm/approvals'
import { approveAll, approveClaim, sendBackClaim, undoVerdicts } from '@/services/gm/verdicts'
import type { Outcome } from '@/services/outcome'
import { useGmStore } from '@/stores/gm'

type Taken = Promise<Outcome | null>

export interface Verdicts {
  approve(view: ClaimView, extras?: { note: string; reward?: Reward }): Taken
  approveAll(views: ClaimView[]): Taken
  sendBack(view: ClaimView, note?: string): Taken
  undo(view: ClaimView): Taken
}

export function useVerdicts({ take }: Steps): Verdicts {
  const { t } = useI18n()
  const gm = useGmStore()
  const words = useGmWords()

  const say = (what: string, { quest, payees }: ClaimView): string =>
    t(`approvals.did.${what}`, { title: quest.title, names: words.heroes(payees) })

  const judged = (what: string, view: ClaimView): Step => ({
    text: say(what, view),
    claimId: view.claim.id,
    undo: () => gm.act(undoVerdicts, { claimIds: [view.claim.id] }),
  })

  return {
    approve: (view, extras) =>
      take(approveClaim, { claimId: view.claim.id, ...extras }, () => judged('approved', view)),
    sendBack: (view, note) =>
      take(sendBackClaim, { claimId: view.claim.id, note }, () =>
        judged(view.status === 'paid' ? 'revoked' : 'sentBack', view),
      ),
    undo: (view) => take(undoVerdicts, { claimIds: [view.claim.id] }, () => ({ text: say('undone', view) })),
    approveAll: (views) =>
      take(approveAll, { claimIds: views.map(({ claim }) => claim.id) }, ({ events }) => {
        const claimIds = eventIn(events, 'judged')?.claimIds ?? []
        const left = views.length - claimIds.length
        return {
          text: [t('approvals.did.all', claimIds.length), t('approvals.did.left', left)]
            .slice(0, left > 0 ? 2 : 1)
            .join(' '),
          undo: () => gm.act(undoVerdicts, { claimIds }),
        }
      }),
  }
}
