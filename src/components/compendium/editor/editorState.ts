import { computed, onScopeDispose, type Ref, ref, shallowRef, watch } from 'vue'
import type { Quest } from '@/model/rows'
import { blankDraft, copyOf, draftOf, type QuestDraft } from '@/services/compendium/draft'
import { eventIn } from '@/services/events'
import { saveQuest } from '@/services/gm/compendium'
import { activeHeroes, allHeroes } from '@/services/hero/roster'
import type { FieldProblem } from '@/services/problems'
import { checkPlan } from '@/services/quests/questPlan'
import { useCompendiumStore } from '@/stores/compendium'
import { useFamilyStore } from '@/stores/family'
import { useGmStore } from '@/stores/gm'
import { plainCopy, startEditing } from './questDraft'

export interface QuestEditor {
  problems: Ref<FieldProblem[]>
  hasChanges: Readonly<Ref<boolean>>
  /** The draft was picked up from an editor that was left while locked. */
  isResumed: Ref<boolean>
  startOver(): void
  /** Resolves to whether the quest was saved. */
  save(): Promise<boolean>
}

/** The life of one draft: of a new quest, of `source` itself, or of a copy of it. */
export function useQuestEditor(source: Quest | undefined, isCopy: boolean): QuestEditor {
  const compendium = useCompendiumStore()
  const family = useFamilyStore()
  const gm = useGmStore()

  function withKnownHeroes(draft: QuestDraft): QuestDraft {
    const known = (isCopy ? activeHeroes : allHeroes)(family.state).map(({ id }) => id)
    return { ...draft, heroIds: draft.heroIds.filter((id) => known.includes(id)) }
  }

  function firstDraft(): QuestDraft {
    if (source) return withKnownHeroes(isCopy ? copyOf(source, family.today) : draftOf(source))
    return blankDraft(
      family.today,
      activeHeroes(family.state).map(({ id }) => id),
    )
  }

  const first = firstDraft()
  const shelfKey = `${source?.id}/${isCopy}`
  const shelved = compendium.takeShelved(shelfKey)
  const { draft, plan, saved } = startEditing(
    shelved ? withKnownHeroes(shelved) : first,
    isCopy ? undefined : source,
  )

  const problems = shallowRef<FieldProblem[]>([])
  const isResumed = ref(shelved !== undefined)
  const isSaved = ref(false)
  const hasChanges = computed(() => !isSaved.value && JSON.stringify(draft.value) !== JSON.stringify(first))
  let isSaving = false

  // A problem goes as soon as it is mended, but a new one waits for Save.
  watch(plan, (next) => {
    const left = checkPlan(next).map((problem) => JSON.stringify(problem))
    problems.value = problems.value.filter((problem) => left.includes(JSON.stringify(problem)))
  })

  onScopeDispose(() => {
    if (hasChanges.value) compendium.shelve(shelfKey, plainCopy(draft.value))
  })

  function startOver(): void {
    draft.value = plainCopy(first)
    isResumed.value = false
  }

  async function save(): Promise<boolean> {
    if (isSaving || isSaved.value) return false
    // A revision that changes nothing would still make the present one out of date.
    if (saved && !hasChanges.value) return (isSaved.value = true)
    isSaving = true
    const outcome = await gm.act(saveQuest, { questId: saved?.questId, plan: plan.value })
    isSaving = false
    if (!outcome.ok) {
      problems.value = outcome.refusal.problems
      return false
    }
    isSaved.value = true
    if (!saved) compendium.clearFilters()
    compendium.lastQuestId = eventIn(outcome.events, 'saved')?.id ?? ''
    compendium.news = { what: 'saved', questIds: [compendium.lastQuestId] }
    return true
  }

  return { problems, hasChanges, isResumed, startOver, save }
}
