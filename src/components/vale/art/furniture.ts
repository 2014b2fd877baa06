import { flat, moved } from '@/components/art/shapes'
import { box, gift, PURPLE, SHADE } from '@/components/art/town/parts'
import { FURNITURE, type FurnitureId, isFurniture } from '@/content/vale/furniture'
import type { QuarterTurns } from '@/model/vale/terms'
import { type Drawing, SQUARE } from './areaArt'
import { GARDEN } from './furnitureGarden'
import { INDOORS } from './furnitureIndoors'
import { MARVELS } from './furnitureMarvels'
import type { PieceArt } from './furnitureParts'

const ART: Record<FurnitureId, PieceArt> = { ...INDOORS, ...GARDEN, ...MARVELS }

const UNKNOWN: Drawing = { shapes: gift(PURPLE), box: [-25, -46, 50, 50] }

/** How far a drawing may lean out of its squares. */
const MARGIN = 8

export function drawPiece(piece: string, turn: QuarterTurns, isLit: boolean): Drawing {
  const row = FURNITURE[piece]
  if (!row || !isFurniture(piece)) return UNKNOWN
  const { draw, rises, light } = ART[piece]
  const [width, depth] = [row.size[turn % 2 ? 1 : 0] * SQUARE, row.size[turn % 2 ? 0 : 1] * SQUARE]
  const shadow = flat(box(6 - width / 2, 16 - depth / 2, width - 12, depth - 20, 14), SHADE, 0.13)
  const height = depth + rises
  return {
    shapes: moved(`translate(0 ${-depth / 2})`, [...(rises > 0 ? [shadow] : []), ...draw(turn, isLit)]),
    box: [-width / 2 - MARGIN, -height - MARGIN, width + 2 * MARGIN, height + 1.5 * MARGIN],
    ...(isLit && light && { lights: [{ ...light, x: 0, y: light.y - depth / 2 }] }),
  }
}
