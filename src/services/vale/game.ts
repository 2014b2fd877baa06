import type { Area } from '@/content/vale/area'
import type { ElementId, Stock } from '@/content/vale/elements'
import type { SpeciesId } from '@/content/vale/species'
import type { Line } from '@/model/line'
import type { Day, Instant } from '@/model/terms'
import type { Spot } from '@/model/vale/rows'
import type { Charm, DrawingSort, PetPlace, SpellId } from '@/model/vale/terms'
import { line } from '../lines'
import type { Moment } from './clock'

/** In squares from the top left. The middle of the first square is 0.5, 0.5. */
export interface Point {
  x: number
  y: number
}

export interface Pet {
  id: string
  species: SpeciesId
  name: string
  since: Instant
  place: PetPlace
  /** Null if it wears none. */
  sack: Stock | null
  price: Stock | null
}

export interface Piece {
  id: string
  /** A row of the furniture table, or `drawn/ID` for one of the family's own. */
  piece: string
  spot: Spot | null
}

/** A drawing that the Game Master has approved. */
export interface Creation {
  id: string
  name: string
  sort: DrawingSort
  pixels: string
  /** The name of the hero who drew it. */
  artist: string
}

/** All that one hero has in the Vale. */
export interface Vale {
  /** With the food in their pack. */
  bag: Stock
  /** Every element that they have ever had. */
  met: ElementId[]
  spells: SpellId[]
  /** Facts and counts that only ever go up, so that two devices' copies can be merged. */
  marks: Record<string, number>
  /** The last day on which each daily thing was used. */
  usedOn: Record<string, Day>
  /** When each ends. */
  charms: Partial<Record<Charm, Instant>>
  /** Oldest first. Neither a pet nor a piece is ever removed. */
  pets: Pet[]
  pieces: Piece[]
  /** Eaten anywhere, in the Vale or from the pack. */
  carrots: { eaten: number; lastAt: Instant | null }
}

/** Where the hero is. It is never saved. */
export interface Whereabouts {
  area: Area
  at: Point
  /** The ids of the wild animals that they can touch. */
  beside: string[]
}

/** All that the rules of the Vale see. They know nothing of the family. */
export interface Game extends Whereabouts {
  vale: Vale
  moment: Moment
  /** The hero's paid claims, ever. */
  paidClaims: number
  hpMissing: number
  creations: Creation[]
}

/** What a page acts out. The family's rules also heal for `ate`, and fill the pack for `made-bomb`. */
export type Beat =
  | { type: 'got'; element: ElementId; count: number; isNew: boolean }
  | { type: 'got-piece'; piece: string }
  | { type: 'got-goggles' }
  | { type: 'learned'; spell: SpellId }
  | { type: 'cast'; spell: SpellId }
  | { type: 'ate'; element: ElementId }
  | { type: 'made-bomb' }
  | { type: 'new-pet'; pet: string }

/** One move in the making. Its `vale` is a copy, so the rules change it in place. */
export interface Turn extends Game {
  newId: () => string
  lines: Line[]
  beats: Beat[]
}

export interface Rule<M> {
  /** The moves of this type that are worth asking about now. Some may still be refused. */
  options(game: Game): M[]
  /** Every check is here, so a refusal costs nothing. It must cope with any ids and numbers. */
  whyNot(game: Game, move: M): Line | null
  play(turn: Turn, move: M): void
}
export type Rules<M extends { type: string }> = { [Type in M['type']]: Rule<Extract<M, { type: Type }>> }

export const CARROT_SIGHT_MS = 120_000

export const newVale = (): Vale => ({
  bag: {},
  met: [],
  spells: [],
  marks: {},
  usedOn: {},
  charms: {},
  pets: [],
  pieces: [],
  carrots: { eaten: 0, lastAt: null },
})

export function say(turn: Turn, key: string, args?: Line['args']): void {
  turn.lines.push(line(key, args))
}

export const markOf = (vale: Vale, mark: string): number => vale.marks[mark] ?? 0

export function raiseMark({ vale }: Turn, mark: string, to = 1): void {
  vale.marks[mark] = Math.max(markOf(vale, mark), to)
}

/** A clock that is set back gives nothing again. */
export const isUsedOn = (vale: Vale, thing: string, day: Day): boolean => (vale.usedOn[thing] ?? '') >= day

export const charmLeftMs = (vale: Vale, charm: Charm, at: Instant): number =>
  Math.max(0, (vale.charms[charm] ?? 0) - at)

export function carrotLeftMs({ carrots: { lastAt } }: Vale, at: Instant): number {
  return lastAt === null || lastAt > at ? 0 : Math.max(0, lastAt + CARROT_SIGHT_MS - at)
}

export const hasGoggles = (vale: Vale): boolean => markOf(vale, 'goggles') > 0
