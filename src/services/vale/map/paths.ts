import AStar from 'rot-js/lib/path/astar.js'
import type { Point } from '../game'
import type { Pose } from '../scene'
import { cellAt, distance, type Grid, hasRoom, middleOf, reachable } from './grid'

/** Folk keep to the paths where that is not far round. A hero, or anyone in a hurry, goes direct. */
export type Manner = 'by-paths' | 'direct'

/** What a step off the paths counts as. */
const ROUGH: Record<Manner, number> = { 'by-paths': 1.7, direct: 1 }
/** A short cut keeps this far from walls. It is checked at shorter steps than this, so it misses no corner. */
const CLEARANCE = 0.24
const CHECK_EVERY = 0.2

type Step = Parameters<AStar['_add']>[2]

/** rot-js cuts corners and counts every step as 1. These two overrides are its only seams for that. */
class Search extends AStar {
  private readonly grid: Grid
  private readonly rough: number

  constructor(grid: Grid, to: Point, rough: number) {
    super(...cellAt(to), grid.isOpen, { topology: 8 })
    this.grid = grid
    this.rough = rough
  }

  override _getNeighbors(x: number, y: number): number[][] {
    return super
      ._getNeighbors(x, y)
      .filter(([toX = x, toY = y]) => this.grid.isOpen(toX, y) && this.grid.isOpen(x, toY))
  }

  override _add(x: number, y: number, last: Step): void {
    const cost = last ? distance(last, { x, y }) * (this.grid.isPaved(x, y) ? 1 : this.rough) : 1
    super._add(x, y, last && { ...last, g: last.g + cost - 1 })
  }
}

export const between = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
})

/** Infinity if it passes within `girth` of anything. */
function costOfLine(grid: Grid, from: Point, to: Point, rough: number, girth: number): number {
  const length = distance(from, to)
  const checks = Math.ceil(length / CHECK_EVERY)
  let cost = 0
  for (let check = 0; check < checks; check++) {
    const at = between(from, to, (check + 0.5) / checks)
    if (girth > 0 && !hasRoom(grid, at, girth)) return Infinity
    cost += (length / checks) * (rough === 1 || grid.isPaved(...cellAt(at)) ? 1 : rough)
  }
  return cost
}

/** Whether one can walk straight there. */
export const isStraight = (grid: Grid, from: Point, to: Point): boolean =>
  costOfLine(grid, from, to, 1, CLEARANCE) < Infinity

/** Drops each corner that a straight line can do without, at no more cost. */
function smoothed(grid: Grid, [first, ...rest]: [Point, ...Point[]], rough: number): Point[] {
  const kept = [first]
  let corner = first
  let last = first
  let cost = 0
  for (const next of rest) {
    const step = costOfLine(grid, last, next, rough, 0)
    const straight = costOfLine(grid, corner, next, rough, CLEARANCE)
    if (straight <= cost + step + 0.05) cost = straight
    else {
      if (last !== corner) kept.push(last)
      corner = last
      cost = step
    }
    last = next
  }
  return [...kept, last]
}

/** With both ends. Null if either is blocked, or there is no way. */
export function pathBetween(grid: Grid, from: Point, to: Point, manner: Manner = 'by-paths'): Point[] | null {
  if (!reachable(grid, cellAt(from))(cellAt(to))) return null
  if (manner === 'direct' && isStraight(grid, from, to)) return [from, to]
  const middles: Point[] = []
  new Search(grid, to, ROUGH[manner]).compute(...cellAt(from), (x, y) => middles.push(middleOf([x, y])))
  return middles.length === 1 ? [from, to] : smoothed(grid, [from, ...middles, to], ROUGH[manner])
}

export const lengthOf = (path: readonly Point[]): number =>
  path.reduce((sum, point, index) => sum + distance(path[index - 1] ?? point, point), 0)

/** Where a walker is after going this far. Before the start and past the end, they stand still. */
export function along(path: readonly Point[], gone: number): Pose {
  let from = path[0] ?? { x: 0, y: 0 }
  let facing: Pose['facing'] = 1
  let left = Math.max(0, gone)
  for (const to of path) {
    const length = distance(from, to)
    if (to.x !== from.x) facing = to.x > from.x ? 1 : -1
    if (left < length) return { ...between(from, to, left / length), facing, isMoving: gone > 0 }
    left -= length
    from = to
  }
  return { x: from.x, y: from.y, facing, isMoving: false }
}
