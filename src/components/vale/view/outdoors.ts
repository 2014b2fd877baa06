import { computed, onMounted, type ShallowRef, shallowRef } from 'vue'
import { useRoute } from 'vue-router'
import { markOf, type Point } from '@/services/vale/game'
import { suggestions } from '@/services/vale/journal'
import type { Target } from '@/services/vale/scene'
import { isHoldingSnail, throwSnail } from '@/services/vale/stroll/snails'
import { mustLeave, walkTo } from '@/services/vale/stroll/stroll'
import { useLines } from '@/components/play/lines'
import { useFeedbackStore } from '@/stores/feedback'
import { useFrames } from '@/stores/vale'
import type { AreaPack } from '../art/areaArt'
import type { Placing, Sheet, ValeSession } from '../session'
import { type Playmates, usePlaymates } from '../tag/playmates'
import { gistOf } from './gist'
import { type Journey, useJourney } from './journey'
import { words } from './labels'
import { useMoves } from './moving'
import { type Notes, useNotes } from './notes'
import { type Entrance, gameIn, type Outing, useOuting } from './outing'
import { useReaching } from './reaching'
import { useSteering } from './steering'
import { useSurface } from './surface'

/** Buttons and sheets are at most this far behind. */
const GLANCE_EVERY_MS = 500

export interface Outdoors {
  session: ValeSession
  outing: Outing
  journey: Journey
  notes: Notes
  playmates: Playmates
  sheet: ShallowRef<Sheet | null>
  /** The next tap on the world throws the snail that the hero holds. */
  isAiming: ShallowRef<boolean>
  /** A tap on the canvas, in its own pixels. A finger that is dragged only leads the hero. */
  tap(x: number, y: number, isDrag: boolean): void
  choose(to: Point | Target): void
}

/** Joins the rules of walking, the canvas and the family's record, a frame at a time. */
export function useOutdoors(canvas: Readonly<ShallowRef<HTMLCanvasElement | null>>): Outdoors {
  const feedback = useFeedbackStore()
  const { at: door } = useRoute().query
  const { text } = useLines()

  const outing = useOuting()
  const notes = useNotes()
  const surface = useSurface(canvas)
  const journey = useJourney(surface.prepare, arrive)
  const pack = shallowRef<AreaPack>()
  const sheet = shallowRef<Sheet | null>(null)
  const placing = shallowRef<Placing | null>(null)
  const isAiming = shallowRef(false)
  const playmates = usePlaymates(outing, notes, surface)
  const steering = useSteering(() => !sheet.value && !journey.passage.value && !playmates.board.value.scores)

  const move = useMoves(outing, notes, ({ burst, picture }) => {
    const at = outing.now()?.stroll.at
    if (at) surface.renderer()?.burst(at, burst, picture)
  })

  function open(next: Sheet | null): void {
    outing.look()
    notes.show(null)
    sheet.value = next
  }
  const reach = useReaching({ move, open }, outing, journey, notes, playmates.greet)

  function arrive(next: AreaPack): void {
    const doorway: Entrance = next.area.doors.some(({ to }) => to === door) ? `door/${String(door)}` : null
    const from = pack.value?.area.id ?? doorway
    pack.value = next
    sheet.value = null
    outing.enter(next.area, from)
    void greet(from === null)
  }

  async function greet(isOpening: boolean): Promise<void> {
    const world = outing.now()?.world
    if (world && markOf(world.vale, `visited/${world.area.id}`) === 0) await move({ type: 'arrive' })
    const frame = outing.now()
    const [next] = isOpening && frame ? suggestions(gameIn(frame)) : []
    if (next) notes.show({ text: text(next.line), picture: next.picture })
  }

  function choose(to: Point | Target): void {
    const isThrow = isAiming.value
    isAiming.value = false
    if (isThrow) feedback.play('run')
    outing.change((stroll, world) =>
      (isThrow && isHoldingSnail(stroll) ? throwSnail : walkTo)(stroll, world, to),
    )
  }

  function tap(x: number, y: number, isDrag: boolean): void {
    const [frame, at] = [outing.now(), surface.renderer()?.pointAt(x, y)]
    if (!frame || !at || journey.passage.value) return
    // The camera follows the piece in hand, so a drag would chase it across the plot.
    if (isDrag ? placing.value?.ghost : placing.value?.tap(at)) return
    const target = isDrag || placing.value ? null : playmates.targetAt(frame, at)
    if (!isDrag) feedback.play('tap')
    choose(target ?? at)
  }

  let sinceGlance = 0
  useFrames((at, ms) => {
    if (surface.isPreparing()) return
    const reached = outing.step(at, journey.passage.value ? 0 : ms, steering(), playmates.meet)
    const frame = outing.now()
    if (!frame) return
    surface.draw(frame.scene, placing.value?.ghost ?? null, ms)
    sinceGlance = (sinceGlance + ms) % GLANCE_EVERY_MS
    const { glance } = outing
    if (sinceGlance < ms && (sheet.value || !glance.value || gistOf(glance.value) !== gistOf(frame)))
      glance.value = frame
    if (reached && !sheet.value) reach(reached, frame)
    if (mustLeave(frame.world) && !journey.passage.value) {
      void journey.go('village').then(() => notes.show({ text: words('marketClosed'), picture: 'sunrise' }))
    }
  })
  onMounted(() => void journey.go('village'))

  function shown<Value>(value: Value | null | undefined): Value {
    if (!value) throw new Error('A sheet of the Vale needs an area')
    return value
  }
  const session: ValeSession = {
    game: computed(() => gameIn(shown(outing.glance.value))),
    pack: computed(() => shown(pack.value)),
    move,
    open,
    startTag: playmates.play,
    placing,
  }
  return { session, outing, journey, notes, playmates, sheet, isAiming, tap, choose }
}
