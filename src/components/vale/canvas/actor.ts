import type { Point } from '@/services/vale/game'
import { SQUARE } from '../art/areaArt'
import { type Frame, xOf, yOf } from './frame'
import { type Shine, shineOn } from './light'
import type { Art } from './paint'

/** Anything that takes its turn in the drawing from back to front. */
export interface Actor {
  /** Greater is nearer. */
  depth: number
  /** What stands in front of it is seen through. */
  showsThrough?: boolean
  draw(): void
  /** Plates and signs, which nothing in the world may cover. */
  caption?(): void
}

/** The depth of what lies on the ground. */
export const FLAT = -1000
export const SEE_THROUGH = 0.5

/** Whether something that rises this many squares from its foot may show. It reaches less far sideways and down. */
export function isNearView(frame: Frame, { x, y }: Point, squares: number): boolean {
  const reach = squares * frame.unit * frame.zoom
  const across = xOf(frame, x)
  const down = yOf(frame, y)
  return (
    Math.abs(across - frame.width / 2) < frame.width / 2 + reach * 0.6 &&
    down > -reach / 2 &&
    down < frame.height + reach
  )
}

/** What stands in front of the hero fades, by as much as it would hide them. */
export function alphaBefore(
  { scene: { hero }, zoom }: Frame,
  { box }: Art,
  foot: Point,
  depth: number,
): number {
  if (depth <= hero.y) return 1
  const x = (hero.x - foot.x) * SQUARE - box[0]
  const y = (hero.y - 0.6 / zoom - foot.y) * SQUARE - box[1]
  const inside = (Math.min(x, box[2] - x, y) * zoom) / 18
  return 1 - (1 - SEE_THROUGH) * Math.min(1, Math.max(0, inside))
}

/** Draws something that stands in the world, and so grows with it. */
export function stand(frame: Frame, art: Art, foot: Point, alpha = 1, leastShine: Shine = 0): void {
  const how = { shine: shineOn(frame.lamps, foot) || leastShine, alpha, zoom: frame.zoom }
  frame.sprites.stamp(frame.pen, art, xOf(frame, foot.x), yOf(frame, foot.y), how)
}

/** Draws a plate or a sign, which keeps its size and its brightness. */
export function show(frame: Frame, art: Art, x: number, y: number, alpha = 1): void {
  frame.sprites.stamp(frame.pen, art, xOf(frame, x), yOf(frame, y), { alpha })
}
