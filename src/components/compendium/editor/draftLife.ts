import { computed, onScopeDispose, type Ref, ref, shallowRef, watch } from 'vue'
import { eventIn } from '@/services/events'
import type { Outcome } from '@/services/outcome'
import type { FieldProblem } from '@/services/problems'
import { plainCopy } from './questDraft'

export interface DraftLife {
  problems: Ref<FieldProblem[]>
  hasChanges: Readonly<Ref<boolean>>
  /** The draft was picked up from an editor that was left while locked. */
  isResumed: Ref<boolean>
  startOver(): void
  /** Resolves to whether it was saved. */
  save(): Promise<boolean>
}

interface DraftRules<Draft> {
  first: Draft
  isNew: boolean
  isResumed: boolean
  check(): FieldProblem[]
  write(): Promise<Outcome>
  /** Keeps a draft whose editor closes while it is unsaved. */
  shelve(draft: Draft): void
  onSaved(id: string): void
}

/** What every editor does with its draft, from opening to saving or leaving. */
export function useDraftLife<Draft>(draft: Ref<Draft>, rules: DraftRules<Draft>): DraftLife {
  const problems = shallowRef<FieldProblem[]>([])
  const isResumed = ref(rules.isResumed)
  const isSaved = ref(false)
  const typed = computed(() => JSON.stringify(draft.value))
  const hasChanges = computed(() => !isSaved.value && typed.value !== JSON.stringify(rules.first))
  let isSaving = false

  // A problem goes as soon as it is mended, but a new one waits for Save.
  watch(typed, () => {
    const left = rules.check().map((problem) => JSON.stringify(problem))
    problems.value = problems.value.filter((problem) => left.includes(JSON.stringify(problem)))
  })

  onScopeDispose(() => {
    if (hasChanges.value) rules.shelve(plainCopy(draft.value))
  })

  function startOver(): void {
    draft.value = plainCopy(rules.first)
    isResumed.value = false
  }

  async function save(): Promise<boolean> {
    if (isSaving || isSaved.value) return false
    // A revision that changes nothing would still make the present one out of date.
    if (!rules.isNew && !hasChanges.value) return (isSaved.value = true)
    isSaving = true
    const outcome = await rules.write()
    isSaving = false
    if (!outcome.ok) {
      problems.value = outcome.refusal.problems
      return false
    }
    isSaved.value = true
    rules.onSaved(eventIn(outcome.events, 'saved')?.id ?? '')
    return true
  }

  return { problems, hasChanges, isResumed, startOver, save }
}
