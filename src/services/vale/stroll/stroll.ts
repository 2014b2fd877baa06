import type { Area, Cell } from '@/content/vale/area'
import type { AreaId } from '@/model/vale/terms'
import type { Point } from '../game'
import { cellAt, type Grid, gridOf, middleOf, nearestCell, reachable } from '../map/grid'
import { findPlace } from '../map/places'
import { stepAnimals } from './animals'
import { findTarget } from './figures'
import { steered, steppedOn } from './keys'
import { stepPets, trailTo } from './pets'
import { isSlowed, SLOWED_PACE } from './slowing'
import { stepSnails } from './snails'
import { type Advance, stepWalk, walkTo } from './walks'
import { facingFor, fullSpeedOf, heroGrid, isShrunk, type Stroll, type World } from './world'

export { type Temper, temperOf } from './animals'
export { type Advance, walkTo } from './walks'
export type { Stroll, World } from './world'

const SHRUNK_PACE = 0.1
/** A longer frame counts as this, so that a tab that slept wakes with the hero where they were. */
const LONGEST_FRAME_MS = 250

function wayOut(grid: Grid, { portals }: Area): (cell: Cell) => boolean {
  const ways = portals.map(({ at }) => reachable(grid, at))
  return (cell) => ways.some((isJoined) => isJoined(cell))
}

/** Below the portal or door that they came by. With neither, at the `start` mark, or else the first portal. */
export function arriveIn(area: Area, from: AreaId | `door/${string}` | null): Stroll {
  const start = area.marks.start
  const entrance = (from && findPlace(area, from)) ?? (start ? null : area.portals[0]?.at)
  const wanted = middleOf(entrance ? [entrance[0], entrance[1] + 1] : (start ?? [0, 0]))
  const grid = gridOf(area)
  const cell = nearestCell(grid, wanted, wayOut(grid, area))
  const at = cell ? middleOf(cell) : wanted
  const justUsed = from && (from.startsWith('door/') ? from : `portal/${from}`)
  const caused = { pets: {}, animals: {}, snails: {}, slowedUntil: {} }
  return { at, facing: 1, isMoving: false, walk: null, justUsed, trail: trailTo(area, at), ...caused }
}

/** The Night Market shuts at dawn. */
export const mustLeave = ({ area, moment }: Pick<World, 'area' | 'moment'>): boolean =>
  area.id === 'market' && !moment.isNight

export function speedOf(stroll: Stroll, world: World): number {
  const speed = fullSpeedOf(world) * (isShrunk(world) ? SHRUNK_PACE : 1)
  return isSlowed(stroll, world) ? speed * SLOWED_PACE : speed
}

/** Shrink can end in a tiny place, and furniture can come from another device. A walk carries on. */
function freed(stroll: Stroll, world: World): Stroll {
  const grid = heroGrid(world)
  const canLeave = wayOut(grid, world.area)
  const cell = canLeave(cellAt(stroll.at)) ? null : nearestCell(grid, stroll.at, canLeave)
  if (!cell) return stroll
  const at = middleOf(cell)
  const moved = { ...stroll, at, trail: trailTo(world.area, at) }
  const { walk } = stroll
  return walk
    ? walkTo(moved, world, (walk.target && findTarget(moved, world, walk.target)) ?? walk.aim)
    : moved
}

function stepHero(stroll: Stroll, world: World, ms: number, steer: Point | null): Advance {
  const justUsed = steer && steer.y < 0 ? stroll.justUsed : null
  const squares = (): number => (speedOf(stroll, world) * ms) / 1000
  if (steer) {
    const at = steered(heroGrid(world), stroll.at, steer, squares())
    const reached = steppedOn(stroll, world, at, steer)
    return { stroll: { ...stroll, at, walk: null, justUsed: reached?.id ?? justUsed }, reached }
  }
  const still = { ...stroll, justUsed }
  return stroll.walk ? stepWalk(still, world, stroll.walk, squares(), ms) : { stroll: still, reached: null }
}

/** One frame, which ends at `world.moment`. `steer` is the direction of the arrow keys, and ends any walk. */
export function advance(before: Stroll, world: World, frameMs: number, steer: Point | null): Advance {
  const ms = frameMs > 0 ? Math.min(frameMs, LONGEST_FRAME_MS) : 0
  const from = stepSnails(stepAnimals(freed(before, world), world, ms), world, ms)
  const isSteered = steer !== null && Math.hypot(steer.x, steer.y) > 0
  const { stroll, reached } = stepHero(from, world, ms, isSteered ? steer : null)
  const { x, y } = stroll.at
  const facing = facingFor((reached ?? stroll.at).x - from.at.x, from.facing)
  const isMoving = x !== from.at.x || y !== from.at.y
  return { stroll: stepPets({ ...stroll, facing, isMoving }, world, ms), reached }
}
