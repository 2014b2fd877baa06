import type { AreaId, SpellId } from '@/model/vale/terms'
import type { ElementId, Stock } from './elements'
import type { PersonId } from './people'
import type { SpeciesId } from './species'

/** A square of the map, counted from the top left. One square is one step. */
export type Cell = readonly [x: number, y: number]

/** The letters of a map. Each area's art gives them its own colours. */
export const GROUNDS = {
  '.': 'open',
  /** Long grass, loose sand, snow. */
  ',': 'open',
  /** A path, which walkers prefer. */
  '=': 'open',
  /** Paving, floorboards, a bridge. */
  _: 'open',
  /** Water or a drop. It can be seen across. */
  '~': 'blocked',
  /** A wall, hedge or cliff. It blocks sight too. */
  '#': 'blocked',
  /** A gap in a wall, and the floor of the place behind it. Only the shrunk fit. */
  o: 'tiny',
  ':': 'tiny',
} as const
export type Ground = keyof typeof GROUNDS

export interface Prop {
  /** Its name in the area's art. */
  art: string
  /** The top left of the squares that it stands on. Its drawing rises from the middle of their bottom edge. */
  at: Cell
  /** Unless set, one square. */
  size?: readonly [width: number, depth: number]
  /** `flat` lies under everyone, and `soft` stands but can be walked through. Any other blocks the way. */
  body?: 'flat' | 'soft'
  /** A table or stall. It stands empty while this person is not at it. */
  keeper?: PersonId
  /** A tap on it means this find. */
  find?: string
}

/** An open square. Whoever comes from `to` arrives on the square below it. */
export interface Portal {
  to: AreaId
  at: Cell
}

/** The open square in front of a building's door. `to` is the last part of the path of a hero's page. */
export interface Door {
  to: string
  at: Cell
}

/** An open square that can be picked once a day. Its id is saved. */
export interface Patch {
  id: string
  element: ElementId
  at: Cell
  /** Unless set, 2. */
  count?: number
}

/** Something to look at, on an open square. Its words are under `finds.ID` in the area's own. */
export interface Find {
  id: string
  at: Cell
  /** Its name in the area's art. */
  art: string
  /** Each is given once. */
  teaches?: SpellId
  gives?: Stock
  piece?: string
  /** What it `gives` is there again each night. */
  isNightly?: boolean
}

/** A wild animal or a snail goes round these open squares for ever. */
export interface Round {
  id: string
  stops: readonly Cell[]
}

export interface Area {
  id: AreaId
  /** Rows of equal length, in the letters of `GROUNDS`. Beyond them is blocked. */
  map: readonly string[]
  props: readonly Prop[]
  portals: readonly Portal[]
  doors: readonly Door[]
  /** Open squares by name: all that `LANDMARKS` lists for this area. */
  marks: Readonly<Record<string, Cell>>
  patches: readonly Patch[]
  finds: readonly Find[]
  animals: readonly (Round & { species: SpeciesId })[]
  snails: readonly Round[]
  /** Open squares where the family's own drawings turn up. */
  nooks: readonly Cell[]
  /** The Mist drifts here. */
  isMisty?: boolean
  /** The top left and bottom right squares of where furniture may stand. */
  plot?: readonly [Cell, Cell]
}
