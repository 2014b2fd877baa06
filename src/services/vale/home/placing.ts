import type { Line } from '@/model/line'
import type { Spot } from '@/model/vale/rows'
import { type QuarterTurns, TURNS } from '@/model/vale/terms'
import { line } from '../../lines'
import type { Game, Piece, Point } from '../game'
import { cellAt } from '../map/grid'
import { buildOf, footprintOf } from './footprint'
import { covers, cutsOff, layoutOf, whyNoSpace } from './layout'

const isSpot = ({ x, y, turn }: Spot): boolean => [x, y].every(Number.isInteger) && TURNS.includes(turn)

/** With no spot it is put away, which nothing on the ground can prevent. */
export function whyNotPlace(game: Game, pieceId: string, spot: Spot | null): Line | null {
  const { area, creations } = game
  if (!area.plot) return line('valeFurniture.refused.notHome')
  const piece = game.vale.pieces.find(({ id }) => id === pieceId)
  if (!piece || !buildOf(piece.piece, creations)) return line('valeFurniture.refused.notYours')
  if (!spot) return piece.spot ? null : line('valeFurniture.refused.alreadyAway')

  const footprint = isSpot(spot) && footprintOf(piece, spot, creations)
  if (!footprint) return line('valeFurniture.refused.offPlot')
  const others = layoutOf(game).standing.filter(({ thing }) => thing.id !== pieceId)
  const noSpace = whyNoSpace(area, others, footprint)
  if (noSpace) return noSpace
  const hero = cellAt(game.at)
  if (covers(footprint, hero)) return line('valeFurniture.refused.onHero')
  if (!footprint.blocks) return null
  const layout = [...others, footprint]
  if (cutsOff(area, layout, [hero])) return line('valeFurniture.refused.wallsHeroIn')
  return cutsOff(area, layout) ? line('valeFurniture.refused.blocksWay') : null
}

/** The spot that puts the middle of a piece closest to a point. */
export function spotAround(game: Game, piece: Piece, at: Point, turn: QuarterTurns): Spot {
  const [width, depth] = footprintOf(piece, { x: 0, y: 0, turn }, game.creations)?.thing.size ?? [1, 1]
  return { x: Math.round(at.x - width / 2), y: Math.round(at.y - depth / 2), turn }
}

export function nearestSpot(game: Game, piece: Piece, near: Point, turn: QuarterTurns = 0): Spot | undefined {
  if (!game.area.plot) return undefined
  const [[left, top], [right, bottom]] = game.area.plot
  const best = spotAround(game, piece, near, turn)
  const spots: Spot[] = []
  for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) spots.push({ x, y, turn })
  const distance = ({ x, y }: Spot): number => Math.hypot(x - best.x, y - best.y)
  return spots.sort((a, b) => distance(a) - distance(b)).find((spot) => !whyNotPlace(game, piece.id, spot))
}

/** The closest spot at which all of the piece is on the plot. */
export function keptOnPlot({ area, creations }: Game, piece: Piece, spot: Spot): Spot {
  const size = footprintOf(piece, spot, creations)?.thing.size
  if (!area.plot || !size) return spot
  const [[left, top], [right, bottom]] = area.plot
  return {
    x: Math.max(left, Math.min(spot.x, right + 1 - size[0])),
    y: Math.max(top, Math.min(spot.y, bottom + 1 - size[1])),
    turn: spot.turn,
  }
}
