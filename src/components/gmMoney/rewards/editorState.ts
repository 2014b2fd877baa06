import { computed, type ComputedRef, onScopeDispose, type Ref, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Row, Treat } from '@/model/rows'
import { saveTreat } from '@/services/gm/stall'
import type { FieldProblem } from '@/services/problems'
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
import { useFormProblems } from '../problems'

export interface RewardEditor {
  draft: Ref<TreatDraft>
  problems: Ref<FieldProblem[]>
  hasChanges: ComputedRef<boolean>
  /** The draft was picked up from an editor that was left while locked. */
  isResumed: Ref<boolean>
  startOver(): void
  /** Resolves to whether the reward was saved. */
  save(): Promise<boolean>
}

/** The life of one draft: of `treat`, of the answer to `wish`, or of a new reward. */
export function useRewardEditor(treat: Treat | undefined, wish: Row<'wish'> | undefined): RewardEditor {
  const { t } = useI18n()
  const family = useFamilyStore()
  const gm = useGmStore()
  const handOff = useHandOffStore()

  const first = treat ? draftOfTreat(family.state, treat, family.today) : newTreatDraft(family.state, wish)
  const key = treat?.id ?? wish?.id ?? ''
  const left = handOff.takeDraft(key)
  const draft = ref(left ?? { ...first })
  const problems = useFormProblems(() => planOfDraft(draft.value))
  const isResumed = ref(left !== undefined)
  const isSaved = ref(false)
  const hasChanges = computed(() => !isSaved.value && JSON.stringify(draft.value) !== JSON.stringify(first))
  let isSaving = false

  onScopeDispose(() => hasChanges.value && handOff.leaveDraft(key, draft.value))

  function startOver(): void {
    draft.value = { ...first }
    isResumed.value = false
  }

  async function save(): Promise<boolean> {
    if (isSaving || isSaved.value) return false
    const treatId = treat?.treatId
    const plan = treatId
      ? planOfEdit(family.state, { treatId, first, draft: draft.value }, family.today)
      : planOfDraft(draft.value)
    // A revision that changes nothing would still make the present one out of date.
    if (treat && !hasChanges.value) return (isSaved.value = true)
    isSaving = true
    const outcome = await gm.act(saveTreat, { treatId, plan, wishId: wish?.id })
    isSaving = false
    if (!outcome.ok) problems.value = outcome.refusal.problems
    else
      handOff.leaveStep({
        text: t(`gmRewards.did.${treat ? 'saved' : 'added'}`, { title: plan.title.trim() }),
      })
    return (isSaved.value = outcome.ok)
  }

  return { draft, problems, hasChanges, isResumed, startOver, save }
}
