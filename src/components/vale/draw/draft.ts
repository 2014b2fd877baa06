import { onScopeDispose, reactive, type Ref, ref, watch } from 'vue'
import { useLines } from '@/components/play/lines'
import { refusalText } from '@/components/ui/refusalText'
import type { Outcome } from '@/services/outcome'
import { removeDrawing, saveDrawing, sendDrawing, tidyName } from '@/services/vale/drawings/actions'
import { BLANK } from '@/services/vale/drawings/pixels'
import { type Artwork, type DrawingRow, drawingsOf } from '@/services/vale/drawings/standing'
import { useFamilyStore } from '@/stores/family'
import { useHeroStore } from '@/stores/hero'
import { drawWords } from './words'

/** The drawing on the easel, which saves itself as it changes. */
export interface Draft {
  artwork: Artwork
  /** Unset until it is first saved. */
  id: Ref<string | undefined>
  /** Its name while none is typed. */
  usualName: Ref<string>
  trouble: Ref<string>
  /** With no drawing, it starts a new one. */
  open(drawing?: DrawingRow): Promise<unknown>
  save(): Promise<boolean>
  send(): Promise<boolean>
  remove(): Promise<boolean>
}

const SAVE_WITHIN_MS = 1000
const QUIET = { quiet: true }

export function useDraft(): Draft {
  const family = useFamilyStore()
  const hero = useHeroStore()
  const heroId = hero.id

  function freeName(number = 1): string {
    const artist = [...(hero.hero?.name ?? '')].slice(0, 10).join('')
    const name = tidyName(drawWords('usualName', { artist, number }))
    return drawingsOf(family.state, heroId).some((drawing) => drawing.name === name)
      ? freeName(number + 1)
      : name
  }

  const artwork = reactive<Artwork>({ name: '', sort: 'item', pixels: BLANK })
  const id = ref<string>()
  const usualName = ref(freeName())
  const trouble = ref('')
  let timer: ReturnType<typeof setTimeout> | undefined

  // One at a time, so that a second save knows the id that the first one made.
  let queue: Promise<unknown> = Promise.resolve()
  function inTurn<Result>(step: () => Result | Promise<Result>): Promise<Result> {
    const result = queue.then(step)
    queue = result.catch(() => undefined)
    return result
  }

  function isDone(outcome: Outcome): boolean {
    if (outcome.ok) trouble.value = ''
    else
      trouble.value = outcome.refusal.line
        ? useLines().text(outcome.refusal.line)
        : refusalText(outcome.refusal)
    return outcome.ok
  }

  async function write(): Promise<boolean> {
    if (hero.id !== heroId) return false
    const name = tidyName(artwork.name) || usualName.value
    // If another device has binned it meanwhile, these strokes become a new drawing.
    const drawingId = drawingsOf(family.state, heroId).find((drawing) => drawing.id === id.value)?.id
    const outcome = await hero.act(saveDrawing, { ...artwork, name, drawingId }, QUIET)
    const made = outcome.ok && outcome.changes.find(({ row }) => row.kind === 'valeDrawing')
    if (made) id.value = made.row.id
    return isDone(outcome)
  }

  function stopTimer(): void {
    clearTimeout(timer)
    timer = undefined
  }

  function save(): Promise<boolean> {
    stopTimer()
    return inTurn(write)
  }

  function flush(): void {
    if (timer !== undefined && artwork.pixels !== BLANK) void save()
    stopTimer()
  }

  function load(drawing?: DrawingRow): void {
    const { name = '', sort = 'item', pixels = BLANK } = drawing ?? {}
    Object.assign(artwork, { name, sort, pixels })
    stopTimer()
    id.value = drawing?.id
    usualName.value = name || freeName()
    trouble.value = ''
  }

  watch(artwork, () => (timer ??= setTimeout(flush, SAVE_WITHIN_MS)), { flush: 'sync' })
  document.addEventListener('visibilitychange', flush)
  onScopeDispose(() => {
    document.removeEventListener('visibilitychange', flush)
    flush()
  })

  const actOnIt = (action: typeof sendDrawing): Promise<boolean> =>
    inTurn(async () => isDone(await hero.act(action, { drawingId: id.value ?? '' }, QUIET)))

  return {
    artwork,
    id,
    usualName,
    trouble,
    save,
    open(drawing) {
      flush()
      return inTurn(() => load(drawing))
    },
    send: async () => (await save()) && actOnIt(sendDrawing),
    remove() {
      stopTimer()
      return actOnIt(removeDrawing)
    },
  }
}
