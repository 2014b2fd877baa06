import type { Point } from '../game'
import { cellAt, type Grid, hasRoom, isOpenAt, middleOf } from '../map/grid'
import type { Thing } from '../scene'
import { thingsIn } from './things'
import type { Stroll, World } from './world'

/** Half a hero's width. */
export const GIRTH = 0.25
/** No wall is thinner than this, so none is stepped over. */
const LONGEST_STEP = 0.1

/** One who has been left close to a wall can still move. */
const canStep = (grid: Grid, from: Point, to: Point): boolean =>
  hasRoom(grid, to, GIRTH) || (!hasRoom(grid, from, GIRTH) && isOpenAt(grid, to))

function slide(grid: Grid, from: Point, dx: number, dy: number): Point {
  const sideways = { x: from.x + dx, y: from.y }
  const half = canStep(grid, from, sideways) ? sideways : from
  const whole = { x: half.x, y: half.y + dy }
  return canStep(grid, half, whole) ? whole : half
}

/** A shoulder that catches a corner is eased round it, so that a gap of one square is easy to hit. */
function eased(grid: Grid, from: Point, way: Point, step: number): Point {
  const [x, y] = cellAt(from)
  const isStraight = way.x === 0 || way.y === 0
  if (!isStraight || !grid.isOpen(x + Math.sign(way.x), y + Math.sign(way.y))) return from
  const middle = middleOf([x, y])
  const towards = (gap: number): number => Math.max(-step, Math.min(step, gap))
  return way.x === 0
    ? { x: from.x + towards(middle.x - from.x), y: from.y }
    : { x: from.x, y: from.y + towards(middle.y - from.y) }
}

/** Goes this many squares in the direction of `steer`, sliding along whatever is in the way. */
export function steered(grid: Grid, from: Point, steer: Point, squares: number): Point {
  const length = Math.hypot(steer.x, steer.y)
  const count = Math.ceil(squares / LONGEST_STEP)
  const step = squares / count
  let at = from
  for (let done = 0; done < count; done++) {
    const next = slide(grid, at, (steer.x / length) * step, (steer.y / length) * step)
    at = next.x === at.x && next.y === at.y ? eased(grid, at, steer, step) : next
  }
  return at
}

const isOn = (thing: Point, at: Point): boolean =>
  Math.floor(thing.x) === Math.floor(at.x) && Math.floor(thing.y) === Math.floor(at.y)

/** Doors line the streets, so one opens only to a hero who heads into it, not to one who walks past. */
export function steppedOn(before: Stroll, world: World, at: Point, steer: Point): Thing | null {
  const isEntered = (thing: Thing): boolean =>
    thing.kind === 'portal' ? !isOn(thing, before.at) : thing.kind === 'door' && steer.y < 0
  return (
    thingsIn(world).find((thing) => isOn(thing, at) && thing.id !== before.justUsed && isEntered(thing)) ??
    null
  )
}
