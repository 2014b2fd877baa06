import { computed, type ComputedRef, onScopeDispose, shallowRef, watchEffect } from 'vue'
import type { Line } from '@/model/line'
import type { Spot } from '@/model/vale/rows'
import type { QuarterTurns } from '@/model/vale/terms'
import type { Piece, Point } from '@/services/vale/game'
import { footprintOf, type PieceThing } from '@/services/vale/home/footprint'
import { pieceAt, putAway } from '@/services/vale/home/pieces'
import { keptOnPlot, nearestSpot, spotAround, whyNotPlace } from '@/services/vale/home/placing'
import { useFeedbackStore } from '@/stores/feedback'
import type { ValeSession } from '../session'

/** The piece in hand. Nothing is saved until it is put down or away. */
export interface Held {
  piece: Piece
  spot: Spot
  thing: PieceThing
  whyNot: Line | null
  /** It was picked up from the ground, and not from the tray. */
  isStanding: boolean
}

export interface Building {
  held: ComputedRef<Held | null>
  take(id: string): void
  nudge(across: number, down: number): void
  turn(): void
  putDown(): Promise<void>
  putAway(): Promise<void>
  letGo(): void
}

export function useBuilding({ game, move, placing }: ValeSession): Building {
  const feedback = useFeedbackStore()
  const hand = shallowRef<{ id: string; spot: Spot } | null>(null)
  let isSaving = false

  const pieceOf = (id?: string): Piece | undefined => game.value.vale.pieces.find((piece) => piece.id === id)
  const isStanding = (piece: Piece): boolean => !putAway(game.value).includes(piece)

  const held = computed((): Held | null => {
    const [piece, spot] = [pieceOf(hand.value?.id), hand.value?.spot]
    const thing = piece && spot && footprintOf(piece, spot, game.value.creations)?.thing
    if (!thing) return null
    return {
      piece,
      spot,
      thing,
      whyNot: whyNotPlace(game.value, piece.id, spot),
      isStanding: isStanding(piece),
    }
  })

  function hold(piece: Piece, spot: Spot): void {
    hand.value = { id: piece.id, spot: keptOnPlot(game.value, piece, spot) }
  }

  function take(id: string, near: Point = game.value.at, turn: QuarterTurns = 0): void {
    const piece = pieceOf(id)
    if (!piece) return
    const spot = isStanding(piece) ? piece.spot : nearestSpot(game.value, piece, near, turn)
    hold(piece, spot ?? spotAround(game.value, piece, near, turn))
  }

  function tap(at: Point): boolean {
    const now = held.value
    const tapped = pieceAt(game.value, at)
    if (now) hold(now.piece, spotAround(game.value, now.piece, at, now.spot.turn))
    else if (tapped) take(tapped.id)
    return held.value !== null
  }

  async function save(spot: Spot | null): Promise<void> {
    const now = held.value
    if (!now || isSaving) return
    isSaving = true
    const played = await move({ type: 'place', piece: now.piece.id, spot }).finally(() => (isSaving = false))
    if (!played) return
    feedback.play('tick')
    hand.value = null
    // A fence is built from many, so the next of its kind comes to hand.
    const next = spot && !now.isStanding && putAway(game.value).find(({ piece }) => piece === now.piece.piece)
    if (next) take(next.id, now.thing, spot.turn)
  }

  watchEffect(() => {
    placing.value = { tap, ghost: held.value && { thing: held.value.thing, fits: !held.value.whyNot } }
  })
  onScopeDispose(() => (placing.value = null))

  return {
    held,
    take,
    nudge(across, down) {
      if (!held.value) return
      const { piece, spot } = held.value
      hold(piece, { ...spot, x: spot.x + across, y: spot.y + down })
    },
    turn() {
      if (!held.value) return
      const { piece, spot } = held.value
      hold(piece, { ...spot, turn: ((spot.turn + 1) % 4) as QuarterTurns })
    },
    putDown: async () => save(held.value?.spot ?? null),
    putAway: () => save(null),
    letGo: () => (hand.value = null),
  }
}
