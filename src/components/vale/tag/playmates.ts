import { computed, type ComputedRef, type ShallowRef, shallowRef } from 'vue'
import type { Kin } from '@/services/vale/company/siblings'
import { ALONE, presenceOf, stepTogether } from '@/services/vale/company/together'
import { valeOf } from '@/services/vale/family/saved'
import type { Point } from '@/services/vale/game'
import { activeHeroes } from '@/services/hero/roster'
import { followers } from '@/services/vale/pets/pets'
import type { Figure, Target } from '@/services/vale/scene'
import { walkTo } from '@/services/vale/stroll/stroll'
import { targetAt } from '@/services/vale/stroll/targets'
import { type Board, boardOf, EMPTY_BOARD } from '@/services/vale/tag/board'
import { bestMove, tagTargetAt, watchedIn, wayToGame } from '@/services/vale/tag/aims'
import { leaveTag, type Part, playedIn, playTag } from '@/services/vale/tag/part'
import { useFamilyStore } from '@/stores/family'
import type { Surface } from '../view/surface'
import type { Notes } from '../view/notes'
import type { Frame, Meet, Outing } from '../view/outing'
import { useCues } from './cues'
import { useTelling } from './telling'
import { named, tagWords } from './words'

/** The siblings who are here, and the game of tag. */
export interface Playmates {
  kin: ComputedRef<Kin>
  board: ShallowRef<Board>
  /** The sibling whom the hero has walked up to, and may play with. */
  offer: ShallowRef<string | null>
  meet: Meet
  /** For a sibling whom the hero has reached outside a game. */
  greet(heroId: string): void
  play(): void
  /** Stops playing, or says no. */
  leave(): void
  putScoresAway(): void
  targetAt(frame: Frame, at: Point): Target | null
  /** Whom to chase, or where to run. */
  bestMove(): Point | Target | null
  /** Whom to keep an eye on, and where the canvas has them, in its own pixels. */
  watched(): (Point & { figure: Figure })[]
}

export function usePlaymates(outing: Outing, notes: Notes, { renderer }: Surface): Playmates {
  const family = useFamilyStore()
  const telling = useTelling()
  const kin = computed((): Kin => {
    const { state, today } = family
    return new Map(
      activeHeroes(state).map(({ id, name }) => [
        id,
        { name, followers: followers(valeOf(state, id, today)) },
      ]),
    )
  })
  const board = shallowRef(EMPTY_BOARD)
  const offer = shallowRef<string | null>(null)
  let together = ALONE
  let shown = JSON.stringify(EMPTY_BOARD)
  useCues(board, outing, (at) => renderer()?.burst(at, 'sparkle'))

  const tell = (key: string, heroId: string): void =>
    notes.show({ text: tagWords(key, { name: named(heroId, kin.value).name }), picture: 'people-hugging' })

  /** Vue hears only of a board that reads differently. */
  function show(): void {
    const next = boardOf(together.part)
    const text = JSON.stringify(next)
    // On a phone, a note under an invitation would cover the hero.
    if (next.invitedBy && !board.value.invitedBy) notes.show(null)
    if (text !== shown) board.value = next
    shown = text
  }

  function change(part: Part): void {
    together = { ...together, part }
    offer.value = null
    show()
  }

  const meet: Meet = (advance, world, ms) => {
    const met = stepTogether(together, advance, world, { heard: telling.heard(), kin: kin.value }, ms)
    together = met.together
    telling.tell(ms, () => presenceOf(together, met.stroll, world))
    if (!playedIn(together.part)) met.arrived.forEach((heroId) => tell('arrived', heroId))
    if (!together.siblings.some(({ told }) => told.heroId === offer.value)) offer.value = null
    show()
    return met
  }

  function play(): void {
    const frame = outing.now()
    if (!frame) return
    notes.show(null)
    change(playTag(together.part, frame.world))
    const way = playedIn(together.part) && wayToGame(frame.scene)
    if (way) outing.change((stroll, world) => walkTo(stroll, world, way))
  }

  function greet(heroId: string): void {
    if (together.area !== 'village') return tell('elsewhere', heroId)
    if (playedIn(together.part)) return tell('asked', heroId)
    notes.show(null)
    offer.value = heroId
  }

  return {
    ...{ kin, board, offer, meet, greet, play },
    leave: () => change(leaveTag(together.part)),
    putScoresAway: () => change({ ...together.part, scores: null }),
    targetAt: (frame, at) =>
      playedIn(together.part) ? tagTargetAt(together, frame, at) : targetAt(frame.scene, at),
    watched() {
      const [scene, screenOf] = [outing.now()?.scene, renderer()?.screenOf]
      if (!scene || !screenOf) return []
      return watchedIn(together, scene).map((figure) => ({ ...screenOf(figure), figure }))
    },
    bestMove() {
      const frame = outing.now()
      return frame && bestMove(together, frame)
    },
  }
}
