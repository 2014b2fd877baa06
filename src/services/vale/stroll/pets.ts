import type { Area, Cell, Round } from '@/content/vale/area'
import type { AreaId, PetPlace } from '@/model/vale/terms'
import { chanceOf } from '../../hash'
import { memoLast } from '../../memo'
import type { Pet, Point } from '../game'
import { cellAt, cellsOf, distance, gridOf, isOnPlot, isTiny, middleOf, reachable } from '../map/grid'
import { along, between } from '../map/paths'
import { findPlace } from '../map/places'
import { followers } from '../pets/pets'
import type { Figure, Pose } from '../scene'
import { delayedOnRound } from './delays'
import type { Gait } from './rounds'
import { isNearSnail, SLOWED_PACE } from './slowing'
import { facingFor, fullSpeedOf, type Stroll, type World } from './world'

/** Between one follower and the next. */
const GAP = 0.95
const CRUMB_GAP = 0.2
const MOST_CRUMBS = 80
/** No further than the crumbs reach. */
const MOST_LAG = 12
/** A little faster than the Pegasus Boots. */
const TOP_SPEED = 6.5

const PEN_GAIT: Gait = { speed: 0.6, restMs: 3000 }
const PEN_STEPS = 2.3
const PEN_STOPS = 4
const PENNED: Partial<Record<AreaId, PetPlace>> = { home: 'home', market: 'stall' }

/** A trail for a hero who has only just come, so that their pets line up beside them. */
export function trailTo(area: Area, at: Point): Point[] {
  const [x, y] = cellAt(at)
  const runOf = ([dx, dy]: Cell): Cell[] => {
    const cells = [1, 2, 3].map((step): Cell => [x + dx * step, y + dy * step])
    const blocked = cells.findIndex((cell) => !gridOf(area).isOpen(...cell))
    return blocked < 0 ? cells : cells.slice(0, blocked)
  }
  const runs = [runOf([-1, 0]), runOf([1, 0]), runOf([0, 1]), runOf([0, -1])]
  return [at, ...runs.reduce((best, run) => (run.length > best.length ? run : best)).map(middleOf)]
}

const isInTinyPlace = (stroll: Stroll, { area }: World): boolean => isTiny(area, cellAt(stroll.at))

/** Pets don't shrink, so they wait outside a tiny place. */
const placeInLine = (stroll: Stroll, world: World, index: number, lag = 0): Pose =>
  along(isInTinyPlace(stroll, world) ? stroll.trail : [stroll.at, ...stroll.trail], GAP * (index + 1) + lag)

type Follower = Stroll['pets'][string]

const followerOf = (stroll: Stroll, world: World, pet: Pet, index: number): Follower =>
  stroll.pets[pet.id] ?? {
    ...placeInLine(stroll, world, index),
    facing: stroll.facing,
    isMoving: false,
    lag: 0,
  }

/** One that a snail holds up falls back along the trail, so it never cuts through a wall to catch up. */
function stepPet(stroll: Stroll, world: World, pet: Pet, index: number, ms: number): Follower {
  const from = followerOf(stroll, world, pet, index)
  const isSlimed = isNearSnail(stroll, world, from)
  const step = ((isSlimed ? fullSpeedOf(world) * SLOWED_PACE : TOP_SPEED) * ms) / 1000
  const wanted = Math.max(0, from.lag - step)
  const to = placeInLine(stroll, world, index, wanted)
  const away = distance(from, to)
  const lag = isSlimed || from.lag > 0 ? Math.min(MOST_LAG, wanted + Math.max(0, away - step)) : 0
  if (away < 1e-6) return { ...from, isMoving: false, lag }
  const at = between(from, to, Math.min(1, step / away))
  return { ...at, facing: facingFor(to.x - from.x, from.facing), isMoving: true, lag }
}

export function stepPets(before: Stroll, world: World, ms: number): Stroll {
  const isNewGround =
    !isInTinyPlace(before, world) && distance(before.trail[0] ?? before.at, before.at) >= CRUMB_GAP
  const stroll = isNewGround
    ? { ...before, trail: [before.at, ...before.trail].slice(0, MOST_CRUMBS) }
    : before
  const pets = followers(world.vale).map(
    (pet, index) => [pet.id, stepPet(stroll, world, pet, index, ms)] as const,
  )
  return { ...stroll, pets: Object.fromEntries(pets) }
}

/** Each has a round of its own, off the plot, where furniture might stand. */
const pennedIn = memoLast(
  ({ vale, area, moment }: World) => [vale, area, moment.seed],
  ({ vale, area, moment }): { pet: Pet; round: Round }[] => {
    const pen = findPlace(area, 'pen')
    if (!pen) return []
    const isJoined = reachable(gridOf(area), pen)
    const cells = cellsOf(gridOf(area)).filter(
      (cell) =>
        distance(middleOf(cell), middleOf(pen)) <= PEN_STEPS && isJoined(cell) && !isOnPlot(area, cell),
    )
    const stopsOf = ({ id }: Pet): Cell[] =>
      Array.from(
        { length: PEN_STOPS },
        (_, stop) => cells[Math.floor(chanceOf(moment.seed, id, 'stop', stop) * cells.length)] ?? pen,
      )
    return vale.pets
      .filter(({ place }) => place === PENNED[area.id])
      .map((pet) => ({ pet, round: { id: pet.id, stops: stopsOf(pet) } }))
  },
)

function figureOf({ id, species, name, sack, place }: Pet, { x, y, facing, isMoving }: Pose): Figure {
  const figure: Figure = { kind: 'pet', id, species, name, x, y, facing, isMoving }
  if (sack) figure.carries = 'sack'
  if (place === 'stall') figure.sign = 'happy'
  return figure
}

export const followersOf = (stroll: Stroll, world: World): Figure[] =>
  followers(world.vale).map((pet, index) => {
    const figure = figureOf(pet, followerOf(stroll, world, pet, index))
    return isNearSnail(stroll, world, figure) ? { ...figure, sign: 'slowed' } : figure
  })

export const petsInPen = (world: World): Figure[] =>
  pennedIn(world).map(({ pet, round }) =>
    figureOf(pet, delayedOnRound(world.area, round, PEN_GAIT, world.moment.seed, world.moment.at)),
  )
