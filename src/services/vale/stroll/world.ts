import type { Instant } from '@/model/terms'
import { memoLast } from '../../memo'
import { charmLeftMs, type Game, type Point } from '../game'
import { type Grid, gridOf } from '../map/grid'
import { blockedBy } from '../home/pieces'
import type { Figure, Pose, Target } from '../scene'

/** All that a stroll goes on in. It is made afresh for each frame, from parts that seldom change. */
export interface World extends Omit<Game, 'at' | 'beside'> {
  heroId: string
  /** They wear the Pegasus Boots. */
  canRun: boolean
  /** Siblings, and what they bring. One with the id of a person or a snail stands in for them. */
  others: Figure[]
  /** Who is It, in a game of tag. */
  it?: string
}

export type TargetKey = Pick<Target, 'kind' | 'id'>

export interface Walk {
  /** The corners still to come. */
  path: Point[]
  /** What was tapped, or where the target was when the path was found. */
  aim: Point
  target: TargetKey | null
  ms: number
  plannedAtMs: number
}

/** How the hero has disturbed a wild animal. One that has no entry is on its round. */
export interface Wildness {
  /** The time that its round has got to: behind the real one if it has stopped, ahead if it has bolted. */
  clock: Instant
  isStill: boolean
  /** From 0 to 1, as a shy one fades. */
  hidden: number
  /** A quick one that was slowed, and that the hero has not let go of since. */
  isCaught: boolean
}

/** A snail that the hero has moved. `clock` is the time at which it left its round, and takes it up again. */
export type Stray = { clock: Instant } & (
  | { state: 'held' }
  | { state: 'flying'; from: Point; to: Point; target: TargetKey | null; ms: number }
  | { state: 'lying'; at: Point; ms: number }
  | { state: 'crawling'; path: Point[]; gone: number }
  | { state: 'late' }
)

/** One hero's visit to one area: all that they have caused there, and nothing that is saved. */
export interface Stroll {
  at: Point
  facing: Pose['facing']
  isMoving: boolean
  walk: Walk | null
  /** The portal or door just used. It stays shut to a key that is still held down. */
  justUsed: string | null
  /** Where the hero has been, latest first. */
  trail: Point[]
  /** `lag` is how many squares behind its place in the line a snail has left a pet. */
  pets: Record<string, Pose & { lag: number }>
  animals: Record<string, Wildness>
  snails: Record<string, Stray>
  /** Whom a thrown snail has slowed, by the id of their figure. The hero's is their own. */
  slowedUntil: Record<string, Instant>
}

/** Squares a second. */
export const fullSpeedOf = ({ canRun }: World): number => (canRun ? 5.5 : 3.2)

export const isShrunk = ({ vale, moment }: World): boolean => charmLeftMs(vale, 'shrink', moment.at) > 0
export const isInvisible = ({ vale, moment }: World): boolean =>
  charmLeftMs(vale, 'invisibility', moment.at) > 0
export const isImmune = ({ vale, moment }: World): boolean =>
  charmLeftMs(vale, 'snailImmunity', moment.at) > 0

export const furnitureIn = memoLast(
  ({ vale, creations, area }: World) => [vale, creations, area],
  (world) => (world.area.plot ? blockedBy(world) : []),
)

/** The squares as they are for this hero now. */
export const heroGrid = (world: World): Grid =>
  gridOf(world.area, { isShrunk: isShrunk(world), blocked: furnitureIn(world) })

export const facingFor = (dx: number, before: Pose['facing']): Pose['facing'] =>
  Math.abs(dx) < 1e-4 ? before : dx > 0 ? 1 : -1
