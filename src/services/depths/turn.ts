import type { Pair } from '@/model/depths/fields'
import type { Line } from '@/model/line'
import type { Chamber } from '@/model/depths/floor'
import type { Deeds, Run } from '@/model/depths/run'
import type { Deed } from '@/model/depths/terms'
import type { Chest } from '@/model/depths/town'
import { line } from '../lines'
import type { Die } from './dice'

/** All that the rules of the Depths see. They know nothing of the family. */
export interface Game {
  run: Run
  chest: Chest
  /** How many more new rooms the hero's Torches can light. */
  light: number
}

/** What a page acts out, and what is kept beyond the run. `foe` is a place in the list of foes. */
export type Beat =
  | { type: 'rolled'; pair: Pair }
  | { type: 'checked'; dice: number[]; plus: number; atLeast: number; isPassed: boolean }
  | { type: 'foe-rolled'; foe: number; pair: Pair; shifted: Pair | null; attack: string | null }
  /** A foe's turn begins, or the end of the round. `line` is how many lines the move has logged so far. */
  | { type: 'turn-passed'; to: number | 'round'; line: number }
  | { type: 'foe-healed'; foe: number; amount: number }
  | { type: 'hit'; foe: number; damage: number; isExact: boolean }
  | { type: 'missed' }
  | { type: 'chased-off'; foe: number }
  | { type: 'hurt'; amount: number; foe?: number }
  | { type: 'healed'; amount: number }
  | { type: 'fight-began' }
  | { type: 'fight-won' }
  | { type: 'entered'; room: number }
  | { type: 'found'; item: string; count: number }
  | { type: 'silver'; amount: number }
  | { type: 'renown'; amount: number }
  | { type: 'ranked'; rank: number }
  | { type: 'fainted'; silver: number }
  | { type: 'floor-done'; floor: number; deeds: Deeds }
  /** For the codex: `room/FLOOR/ID`, `creature/ID` or `item/ID`. */
  | { type: 'met'; what: string }

/** One move in the making. Its game is a copy, so the rules change it in place. */
export interface Turn extends Game {
  die: Die
  lines: Line[]
  beats: Beat[]
  /** The creatures that an effect has called. Their fight starts once the rest of the move is done. */
  ambush?: string[] | 'patrol'
}

export interface Rule<M> {
  /** The moves of this type that are worth asking about now. Some may still be refused. */
  options(game: Game): M[]
  /** Every check is here, so a refusal costs nothing. It must cope with any ids and numbers. */
  whyNot(game: Game, move: M): Line | null
  play(turn: Turn, move: M): void
}
export type Rules<M extends { type: string }> = { [Type in M['type']]: Rule<Extract<M, { type: Type }>> }

/** Adds to the log. Where the words have the same key with `Why` after it, Assist shows that too. */
export function say(turn: Turn, key: string, args?: Line['args']): void {
  turn.lines.push(line(key, args))
}

export const deedCount = (run: Run, deed: Deed): number => run.deeds[deed] ?? 0

export function countDeed({ run }: Turn, deed: Deed): void {
  run.deeds[deed] = deedCount(run, deed) + 1
}

export function roomAt({ floor }: Pick<Run, 'floor'>): Chamber {
  const room = floor.rooms[floor.at]
  if (!room) throw new Error(`The floor has no room ${floor.at}`)
  return room
}
