import { computed, type ComputedRef, inject, type InjectionKey, provide, type Ref, ref } from 'vue'
import { type DraftLife, useDraftLife } from '@/components/compendium/editor/draftLife'
import type { PowerPlan } from '@/model/powers'
import type { Power } from '@/model/rows'
import { blankPower, type PowerDraft, powerDraftOf, powerPlanOf } from '@/services/compendium/powerDraft'
import { checkPower } from '@/services/compendium/powerPlan'
import { savePower } from '@/services/gm/powers'
import { activeHeroes, allHeroes } from '@/services/hero/roster'
import { useFamilyStore } from '@/stores/family'
import { useGmStore } from '@/stores/gm'
import { usePowerShelfStore } from '@/stores/powerShelf'

/** What the editor's sections share: they write to `draft`, and read what it comes to from `plan`. */
interface PowerEditing {
  draft: Ref<PowerDraft>
  plan: ComputedRef<PowerPlan>
}

const EDITING: InjectionKey<PowerEditing> = Symbol('editing a Power')

/** The life of one draft: of a new Power, of `source` itself, or of a copy of it. */
export function usePowerEditor(source: Power | undefined, isCopy: boolean): DraftLife {
  const { state } = useFamilyStore()
  const gm = useGmStore()
  const shelf = usePowerShelfStore()

  const saved = isCopy ? undefined : source
  const known = (saved ? allHeroes : activeHeroes)(state).map(({ id }) => id)
  const withKnownHeroes = (draft: PowerDraft): PowerDraft => ({
    ...structuredClone(draft),
    heroIds: draft.heroIds.filter((id) => known.includes(id)),
  })

  const first = withKnownHeroes(powerDraftOf(source ?? blankPower(known)))
  const key = `${source?.id}/${isCopy}`
  const shelved = shelf.drafts.get(key)
  shelf.drafts.delete(key)
  const draft = ref(withKnownHeroes(shelved ?? first))
  const plan = computed(() => powerPlanOf(draft.value))
  provide(EDITING, { draft, plan })

  return useDraftLife(draft, {
    first,
    isNew: !saved,
    isResumed: shelved !== undefined,
    check: () => checkPower(plan.value, saved),
    write: () => gm.act(savePower, { powerId: saved?.powerId, plan: plan.value }),
    shelve: (unsaved) => shelf.drafts.set(key, unsaved),
    onSaved(powerId) {
      shelf.lastPowerId = powerId
      shelf.news = { what: 'saved', powerIds: [powerId] }
    },
  })
}

export function usePowerEditing(): PowerEditing {
  const editing = inject(EDITING)
  if (!editing) throw new Error('A section of the Power editor was used outside it')
  return editing
}
