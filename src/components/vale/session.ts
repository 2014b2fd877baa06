import { type ComputedRef, inject, type InjectionKey, type ShallowRef } from 'vue'
import type { ElementId } from '@/content/vale/elements'
import type { PersonId } from '@/content/vale/people'
import type { Line } from '@/model/line'
import type { SpellId } from '@/model/vale/terms'
import type { Game, Point } from '@/services/vale/game'
import type { Move } from '@/services/vale/moves'
import type { Played } from '@/services/vale/play'
import type { Thing } from '@/services/vale/scene'
import type { AreaPack } from './art/areaArt'

/** What can lie over the world, one at a time. */
export type Sheet =
  | { name: 'journal' | 'nearby' | 'draw' | 'build' }
  | { name: 'bag' | 'collection'; element?: ElementId }
  /** A mix goes by the element that it makes. */
  | { name: 'spells'; spell?: SpellId | ElementId }
  | { name: 'pets'; pet?: string }
  | { name: 'animal'; animal: string }
  | { name: 'talk'; person: PersonId }

/** While furniture is being placed, taps on the world go here instead of walking the hero. */
export interface Placing {
  /** False if it has no use for the tap, and the hero may walk there. */
  tap(at: Point): boolean
  /** The piece in hand, where it would stand. The id of one that is being moved hides it from its old spot. */
  ghost: { thing: Thing; fits: boolean } | null
}

/** All that the Vale's sheets read and change. */
export interface ValeSession {
  /** Fresh after each move, whenever a sheet opens, and every second while one is open. */
  game: ComputedRef<Game>
  pack: ComputedRef<AreaPack>
  /**
   * Resolves once it is saved, and acts out its beats over the world. It shows the move's lines, or a
   * refusal, unless it is `quiet`: then the caller shows the lines. With `onRefusal`, the caller shows every
   * refusal, even a full disk. Moves wait their turn.
   */
  move(move: Move, options?: { quiet?: boolean; onRefusal?: (why: Line) => void }): Promise<Played | null>
  open(sheet: Sheet | null): void
  startTag(): void
  placing: ShallowRef<Placing | null>
}

export const VALE: InjectionKey<ValeSession> = Symbol('vale')

export function useVale(): ValeSession {
  const session = inject(VALE)
  if (!session) throw new Error('The Vale needs a page that provides its session')
  return session
}
