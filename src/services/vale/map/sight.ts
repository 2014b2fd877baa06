import Shadowcasting from 'rot-js/lib/fov/precise-shadowcasting.js'
import { memoOn } from '../../memo'
import type { Point } from '../game'
import { cellAt, distance, type Grid } from './grid'

/** The squares in view from each square that has been asked about, and how far that was worked out. */
const viewsOf = memoOn((_: Grid) => new Map<number, { range: number; seen: Uint8Array }>())

function viewFrom(grid: Grid, from: Point, range: number): Uint8Array {
  const [left, top] = cellAt(from)
  const known = viewsOf(grid).get(top * grid.width + left)
  if (known && known.range >= range) return known.seen
  const seen = new Uint8Array(grid.width * grid.height)
  new Shadowcasting(grid.isClear).compute(left, top, range, (x, y) => {
    if (isOnMap(grid, { x, y })) seen[y * grid.width + x] = 1
  })
  viewsOf(grid).set(top * grid.width + left, { range, seen })
  return seen
}

const isOnMap = ({ width, height }: Grid, { x, y }: Point): boolean =>
  x >= 0 && y >= 0 && x < width && y < height

/** Within `steps`, with no wall between. Cheap enough for every frame. */
export function canSee(grid: Grid, from: Point, to: Point, steps: number): boolean {
  if (distance(from, to) > steps || !isOnMap(grid, from) || !isOnMap(grid, to)) return false
  const range = Math.min(Math.ceil(steps), Math.max(grid.width, grid.height))
  const [x, y] = cellAt(to)
  return viewFrom(grid, from, range)[y * grid.width + x] === 1
}
