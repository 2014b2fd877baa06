import { type Ref, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { type DraftLife, useDraftLife } from '@/components/compendium/editor/draftLife'
import type { Row, Treat } from '@/model/rows'
import { saveTreat } from '@/services/gm/stall'
import {
  draftOfTreat,
  newTreatDraft,
  planOfDraft,
  planOfEdit,
  type TreatDraft,
} from '@/services/town/treatDraft'
import { useFamilyStore } from '@/stores/family'
import { useGmStore } from '@/stores/gm'
import { useHandOffStore } from '../handOff'
import { useTrial } from '../trial'

/** What a draft starts from. With neither a treat nor a wish, it is blank. */
export interface RewardSource {
  treat?: Treat
  isCopy?: boolean
  wish?: Row<'wish'>
}

export function useRewardEditor({ treat, isCopy, wish }: RewardSource): {
  draft: Ref<TreatDraft>
  life: DraftLife
} {
  const { t } = useI18n()
  const family = useFamilyStore()
  const gm = useGmStore()
  const handOff = useHandOffStore()
  const trial = useTrial()

  const first = treat ? draftOfTreat(family.state, treat, family.today) : newTreatDraft(family.state, wish)
  const treatId = isCopy ? undefined : treat?.treatId
  const key = `${treat?.id ?? wish?.id}/${isCopy}`
  const left = handOff.takeDraft(key)
  const draft = ref(left ?? { ...first })

  const input = (): Parameters<typeof saveTreat>[1] => ({
    treatId,
    wishId: wish?.id,
    plan: treatId
      ? planOfEdit(family.state, { treatId, first, draft: draft.value }, family.today)
      : planOfDraft(draft.value),
  })

  const life = useDraftLife(draft, {
    first,
    isNew: !treatId,
    isResumed: left !== undefined,
    check() {
      const outcome = trial(saveTreat, input())
      return outcome.ok ? [] : outcome.refusal.problems
    },
    write: () => gm.act(saveTreat, input()),
    shelve: (unsaved) => handOff.leaveDraft(key, unsaved),
    onSaved: () =>
      handOff.leaveStep({
        text: t(`gmRewards.did.${treatId ? 'saved' : 'added'}`, { title: draft.value.title }),
      }),
  })
  return { draft, life }
}
