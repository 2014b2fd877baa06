import type { Area, Round } from '@/content/vale/area'
import type { Instant } from '@/model/terms'
import { memoLast } from '../../memo'
import type { Point } from '../game'
import { distance } from '../map/grid'
import { along, between } from '../map/paths'
import type { Figure, Pose } from '../scene'
import { type Gait, poseOnRound } from './rounds'
import { facingFor, isImmune, type Stroll, type World } from './world'

// Where the snails are, and whom they slow.

export const SNAIL_GAIT: Gait = { speed: 0.25, restMs: 3000 }
/** A snail slows anyone within this many steps. */
export const SLIME_STEPS = 1.2
/** The share of their speed that the slowed keep. */
export const SLOWED_PACE = 0.35
/** How long a hit lasts. */
export const SLOWED_MS = 8000
export const FLIGHT_MS = 650
const HELD_LIFT = 0.9
const ARC_LIFT = 1.3

export const snailOnRound = (area: Area, round: Round, seed: string, at: Instant): Pose =>
  poseOnRound(area, round, SNAIL_GAIT, seed, at)

function poseOf(stroll: Stroll, { area, moment }: World, round: Round): Pose & { lift?: number } {
  const stray = stroll.snails[round.id]
  switch (stray?.state) {
    case 'held':
      return { ...stroll.at, facing: stroll.facing, isMoving: false, lift: HELD_LIFT }
    case 'flying': {
      const share = stray.ms / FLIGHT_MS
      const lift = (1 - share) * (HELD_LIFT + 4 * ARC_LIFT * share)
      const facing = facingFor(stray.to.x - stray.from.x, 1)
      return { ...between(stray.from, stray.to, share), facing, isMoving: false, lift }
    }
    case 'lying':
      return { ...stray.at, facing: 1, isMoving: false }
    case 'crawling':
      return along(stray.path, stray.gone)
    default:
      return snailOnRound(area, round, moment.seed, stray?.clock ?? moment.at)
  }
}

/** The area's own snails, less any that a sibling has. */
export const snailsIn = memoLast(
  ({ snails, at, facing }: Stroll, { area, moment, others }: World) => [
    area,
    moment,
    others,
    snails,
    at,
    facing,
  ],
  (stroll, world): readonly Figure[] =>
    world.area.snails
      .filter(({ id }) => !world.others.some((other) => other.id === id))
      .map((round) => ({ kind: 'snail', id: round.id, ...poseOf(stroll, world, round) })),
)

export const isSlimed = (snails: readonly Figure[], at: Point): boolean =>
  snails.some((snail) => snail.kind === 'snail' && !snail.lift && distance(snail, at) <= SLIME_STEPS)

export const isNearSnail = (stroll: Stroll, world: World, at: Point): boolean =>
  isSlimed(snailsIn(stroll, world), at) || isSlimed(world.others, at)

export const isHit = (stroll: Stroll, world: World, id: string): boolean =>
  (stroll.slowedUntil[id] ?? 0) > world.moment.at

/** Whether a snail is slowing the hero, or else `figure`: one that hit them, or one that they are near. */
export function isSlowed(stroll: Stroll, world: World, figure?: Point & { id: string }): boolean {
  if (!figure && isImmune(world)) return false
  return isHit(stroll, world, figure?.id ?? world.heroId) || isNearSnail(stroll, world, figure ?? stroll.at)
}

/** For a snail that someone else threw. It does nothing to the immune. */
export function slowHero(stroll: Stroll, world: World, ms = SLOWED_MS): Stroll {
  if (isImmune(world)) return stroll
  const until = Math.max(stroll.slowedUntil[world.heroId] ?? 0, world.moment.at + ms)
  return { ...stroll, slowedUntil: { ...stroll.slowedUntil, [world.heroId]: until } }
}
