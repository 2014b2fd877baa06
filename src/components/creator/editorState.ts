import { computed, type ComputedRef, type Ref, ref, shallowRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { type DraftLife, useDraftLife } from '@/components/compendium/editor/draftLife'
import { plainCopy } from '@/components/compendium/editor/questDraft'
import { useGmWords } from '@/components/gm/parts/words'
import { LIMITS } from '@/model/terms'
import { review, type Review } from '@/services/creator/review'
import { buildsOn, type Saves, savesOf } from '@/services/creator/rivalSaves'
import type { TempleDraft } from '@/services/creator/templeDraft'
import { checkTemple, saveTemple } from '@/services/gm/temples'
import { useFamilyStore } from '@/stores/family'
import { useGmStore } from '@/stores/gm'
import { useTempleDraftsStore } from '@/stores/templeDrafts'
import { useTempleNewsStore } from './handOff'

export interface TempleSource {
  first: TempleDraft
  /** Set when a saved temple is being edited. */
  templeId?: string
  /** Names its unsaved work on this device. It is the end of the editor's address. */
  key: string
}

/** What to do with a temple that another Game Master has saved meanwhile. */
export type RivalAnswer = 'replace' | 'copy' | 'cancel'

export interface TempleEditing {
  draft: Ref<TempleDraft>
  life: DraftLife
  verdict: ComputedRef<Review>
  /** Set while the Game Master is asked whether to save a broken temple as a draft. Call it with the answer. */
  asDraft: Ref<((agrees: boolean) => void) | null>
  /** Set in the same way while they are asked about another's save. */
  onRival: Ref<((answer: RivalAnswer) => void) | null>
}

export function useTempleEditor({ first, templeId, key }: TempleSource): TempleEditing {
  const { t } = useI18n()
  const drafts = useTempleDraftsStore()
  const family = useFamilyStore()
  const gm = useGmStore()
  const news = useTempleNewsStore()
  const words = useGmWords()

  const left = drafts.all()[key]
  const latest = (): Saves => savesOf(family.state.temple.get(templeId ?? ''))
  const baseOfFirst = latest()
  let base = left?.base ?? baseOfFirst
  let isCopy = false
  const draft = ref(left?.draft ?? plainCopy(first))
  const onRival: TempleEditing['onRival'] = shallowRef(null)
  const asDraft: TempleEditing['asDraft'] = shallowRef(null)

  // The solver is many times quicker on plain rooms than on reactive ones, and needn't run for a typed name.
  const verdict = computed(() => {
    const { theme, level, needsHookShot, rooms } = draft.value
    return review({ theme, level: level || 1, needsHookShot, rooms: plainCopy(rooms), riddles: [] })
  })
  const heroIds = (): string[] => (verdict.value.faults.length > 0 ? [] : draft.value.heroIds)

  /** A copy is nobody's, or its chests would pay the same heroes again. */
  function toSave(): TempleDraft {
    if (!isCopy) return plainCopy({ ...draft.value, heroIds: heroIds() })
    const room = LIMITS.name - t('creator.copyOfOwn', { name: '' }).length
    const name = t('creator.copyOfOwn', { name: [...draft.value.name].slice(0, room).join('') })
    return plainCopy({ ...draft.value, name, heroIds: [] })
  }

  const life = useDraftLife(draft, {
    first,
    isNew: !templeId,
    isResumed: left !== undefined,
    check: () => checkTemple(draft.value),
    write: () => gm.act(saveTemple, { templeId: isCopy ? undefined : templeId, draft: toSave() }),
    shelve: (unsaved) => drafts.keep(key, { draft: unsaved, base }),
    onSaved(id) {
      const saved = toSave()
      const said = { name: saved.name, names: words.heroes(saved.heroIds) }
      news.leave({ text: t(`creator.did.${saved.heroIds.length > 0 ? 'given' : 'draft'}`, said) })
      drafts.keep(key, undefined)
      drafts.noteSaved(id, saved)
    },
  })

  watch(draft, () => drafts.keep(key, life.hasChanges.value ? { draft: draft.value, base } : undefined), {
    deep: true,
    immediate: !life.hasChanges.value,
  })

  async function save(): Promise<boolean> {
    const isValid = checkTemple(draft.value).length === 0
    const hasRival = isValid && life.hasChanges.value && !buildsOn(base, latest())
    const answer = hasRival && (await new Promise<RivalAnswer>((resolve) => (onRival.value = resolve)))
    onRival.value = null
    if (answer === 'cancel') return false
    isCopy = answer === 'copy'
    const mustAsk = isValid && !isCopy && heroIds().length < draft.value.heroIds.length
    const agrees = !mustAsk || (await new Promise<boolean>((resolve) => (asDraft.value = resolve)))
    asDraft.value = null
    return agrees && life.save()
  }

  function startOver(): void {
    life.startOver()
    base = baseOfFirst
    drafts.keep(key, undefined)
  }

  return { draft, life: { ...life, save, startOver }, verdict, asDraft, onRival }
}
