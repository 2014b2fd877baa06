import type { Cell } from '@/content/vale/area'
import { FURNITURE, type Furniture, isFurniture } from '@/content/vale/furniture'
import type { Spot } from '@/model/vale/rows'
import type { DrawingSort } from '@/model/vale/terms'
import type { Creation, Piece } from '../game'
import type { Thing } from '../scene'

export type Build = Pick<Furniture, 'size' | 'isFlat' | 'isSoft'>

export const DRAWN_BUILDS: Record<DrawingSort, Build> = {
  item: { size: [1, 1], isSoft: true },
  furniture: { size: [2, 1] },
}

export const drawnPiece = (creationId: string): string => `drawn/${creationId}`

export const creationOf = (piece: string, creations: readonly Creation[]): Creation | undefined =>
  creations.find(({ id }) => drawnPiece(id) === piece)

export type PieceThing = Extract<Thing, { kind: 'piece' }>

/** A piece on a spot, and the squares that it takes up. */
export interface Footprint {
  thing: PieceThing
  cells: Cell[]
  blocks: boolean
}

/** Undefined for a piece of another version, or a creation that is no longer approved. */
export function buildOf(piece: string, creations: readonly Creation[]): Build | undefined {
  if (isFurniture(piece)) return FURNITURE[piece]
  const creation = creationOf(piece, creations)
  return creation && DRAWN_BUILDS[creation.sort]
}

/** A spot is the top left square. A drawing has only a front, so turning flips it where it stands. */
export function footprintOf(
  { id, piece }: Pick<Piece, 'id' | 'piece'>,
  { x, y, turn }: Spot,
  creations: readonly Creation[],
): Footprint | undefined {
  const build = buildOf(piece, creations)
  if (!build) return undefined
  const { isFlat = false, isSoft = false } = build
  const creation = creationOf(piece, creations)
  const size = turn % 2 && !creation ? ([build.size[1], build.size[0]] as const) : build.size
  const [width, depth] = size
  const middle = { x: x + width / 2, y: y + depth / 2 }
  return {
    thing: { kind: 'piece', id, ...middle, piece, turn, size, isFlat, ...(creation && { creation }) },
    cells: Array.from({ length: width * depth }, (_, n) => [x + (n % width), y + Math.floor(n / width)]),
    blocks: !isFlat && !isSoft,
  }
}
