import type { Point } from '../game'
import { distance, type Grid } from '../map/grid'
import { between, lengthOf, pathBetween } from '../map/paths'
import type { Pose } from '../scene'
import { facingFor } from '../stroll/world'

/** Someone who only ever gets anywhere by walking there, so that they never jump. */
export interface Mover extends Pose {
  /** The corners still to come. */
  path: Point[]
  /** Squares a second. */
  speed: number
}

/** A little longer than the gap between two reports, so that a walk doesn't stop and start. */
const GLIDE_MS = 200
/** How fast someone catches up after reports were held up. */
export const CATCH_UP = 8

export const pointOf = ({ x, y }: Point): Point => ({ x, y })
export const poseOf = ({ x, y, facing, isMoving }: Pose): Pose => ({ x, y, facing, isMoving })

/** Fine enough for the shrunk to look at, and short to send. */
export const rounded = ({ x, y }: Point): Point => ({
  x: Math.round(x * 1000) / 1000,
  y: Math.round(y * 1000) / 1000,
})

export const standingAt = ({ x, y }: Point, facing: Pose['facing'] = 1): Mover => ({
  ...{ x, y, facing, isMoving: false },
  ...{ path: [], speed: 0 },
})

/** Null if there is no way. */
export const wayTo = (grid: Grid, from: Point, to: Point): Point[] | null =>
  pathBetween(grid, pointOf(from), pointOf(to), 'direct')?.slice(1) ?? null

/** Heads for where another device says that they are: round the walls of `grid`, or with none, through the air. */
export function glideTo<Who extends Mover>(mover: Who, to: Point, grid: Grid | null): Who {
  const end = mover.path.at(-1) ?? mover
  if (end.x === to.x && end.y === to.y) return mover
  const path = (grid && wayTo(grid, mover, to)) ?? [pointOf(to)]
  const speed = (lengthOf([mover, ...path]) * 1000) / GLIDE_MS
  return { ...mover, path, speed: grid ? Math.min(speed, CATCH_UP) : speed }
}

export function stride<Who extends Mover>(mover: Who, ms: number, pace = 1): Who {
  let [at, path, left] = [pointOf(mover), mover.path, (mover.speed * pace * ms) / 1000]
  while (left > 0 && path[0]) {
    const away = distance(at, path[0])
    at = away <= left ? path[0] : between(at, path[0], left / away)
    if (away <= left) path = path.slice(1)
    left -= away
  }
  const isMoving = at.x !== mover.x || at.y !== mover.y
  return { ...mover, ...at, path, isMoving, facing: facingFor(at.x - mover.x, mover.facing) }
}
