import type { Cell } from '@/content/vale/area'
import { isFurniture } from '@/content/vale/furniture'
import type { Creation, Piece, Point, Turn } from '../game'
import { cellAt } from '../map/grid'
import type { Thing } from '../scene'
import { buildOf, creationOf } from './footprint'
import { covers, type Household, layoutOf } from './layout'

export function gainPiece(turn: Turn, piece: string): void {
  // A new list, because the layout is cached on the old one.
  turn.vale.pieces = [...turn.vale.pieces, { id: turn.newId(), piece, spot: null }]
  turn.beats.push({ type: 'got-piece', piece })
}

/** For a line's argument: the `@key` of its words, or the name that its artist typed. */
export function pieceName(piece: string, creations: readonly Creation[]): string {
  if (isFurniture(piece)) return `@valeFurniture.pieces.${piece}`
  return creationOf(piece, creations)?.name ?? '@valeFurniture.unknown'
}

/** Empty anywhere but at Home. It is the same list for as long as nothing is moved. */
export const blockedBy = (game: Household): Cell[] => layoutOf(game).blocked

export const pieceThings = (game: Household): Thing[] => layoutOf(game).things

/** The pieces that could be placed, and don't stand at Home now. */
export function putAway(game: Household): Piece[] {
  const standing = new Set(pieceThings(game).map(({ id }) => id))
  return game.vale.pieces.filter(({ id, piece }) => !standing.has(id) && buildOf(piece, game.creations))
}

/** The piece that a tap means: one that stands there, or rises there from the square below, or else lies there. */
export function pieceAt(game: Household, { x, y }: Point): Thing | undefined {
  const on = (down: number, isFlat: boolean): Thing | undefined =>
    layoutOf(game).standing.find(
      (one) => one.thing.isFlat === isFlat && covers(one, cellAt({ x, y: y + down })),
    )?.thing
  return on(0, false) ?? on(0.5, false) ?? on(0, true)
}
