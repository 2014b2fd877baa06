import type { Round } from '@/content/vale/area'
import { CHILDREN } from '@/content/vale/people'
import type { Point } from '../game'
import { cellAt, distance, gridOf, middleOf, nearestCell, reachable } from '../map/grid'
import { between, lengthOf, pathBetween } from '../map/paths'
import { childIn } from '../people/children'
import type { Figure, Target } from '../scene'
import { animalsIn } from './animals'
import { FLIGHT_MS, SLOWED_MS, SNAIL_GAIT, snailOnRound, snailsIn } from './slowing'
import { facingFor, heroGrid, isImmune, type Stray, type Stroll, type World } from './world'

export { isSlowed, SLOWED_MS, SLOWED_PACE, slowHero } from './slowing'

const PICK_UP_STEPS = 1.8
export const THROW_STEPS = 8
/** It hits anyone this near to where it lands. */
const HIT_STEPS = 1
const LYING_MS = 5000
/** Back on its round, it goes this much faster until it is where every other device has it. */
const HURRY = 1.5

const heldIn = ({ snails }: Stroll): [string, Stray] | undefined =>
  Object.entries(snails).find(([, { state }]) => state === 'held')

export const isHoldingSnail = (stroll: Stroll): boolean => heldIn(stroll) !== undefined

const withStray = (stroll: Stroll, id: string, stray: Stray): Stroll => ({
  ...stroll,
  snails: { ...stroll.snails, [id]: stray },
})

/** It takes Snail Immunity, empty hands and a snail within reach. Otherwise the same stroll comes back. */
export function pickUpSnail(stroll: Stroll, world: World, id: string): Stroll {
  const snail = snailsIn(stroll, world).find((one) => one.id === id)
  if (!snail || snail.lift || distance(snail, stroll.at) > PICK_UP_STEPS) return stroll
  if (!isImmune(world) || isHoldingSnail(stroll)) return stroll
  return withStray(stroll, id, { state: 'held', clock: stroll.snails[id]?.clock ?? world.moment.at })
}

/** Nobody aims at a pet, and grown-ups never react to a hero. */
function canBeHit(stroll: Stroll, world: World): Figure[] {
  const { area, moment, others } = world
  const atPlay = CHILDREN.filter((child) => !others.some(({ id }) => id === child))
  return [
    ...animalsIn(stroll, world),
    ...atPlay.flatMap((child) => childIn(area, child, moment) ?? []),
    ...others.filter(({ kind }) => kind !== 'snail' && kind !== 'pet'),
  ]
}

/** It lands where the hero could fetch it. At a figure within range it can't miss. */
export function throwSnail(stroll: Stroll, world: World, to: Point | Target): Stroll {
  const [id, held] = heldIn(stroll) ?? []
  const away = distance(stroll.at, to)
  if (!id || !held || !Number.isFinite(away)) return stroll
  const target = 'kind' in to && away <= THROW_STEPS ? { kind: to.kind, id: to.id } : null
  const aim = between(stroll.at, to, Math.min(1, THROW_STEPS / away))
  const grid = heroGrid(world)
  const canFetch = reachable(grid, cellAt(stroll.at))
  const landing = canFetch(cellAt(aim))
    ? aim
    : middleOf(nearestCell(grid, aim, canFetch) ?? cellAt(stroll.at))
  const flying: Stray = { state: 'flying', clock: held.clock, from: stroll.at, to: landing, target, ms: 0 }
  return { ...withStray(stroll, id, flying), facing: facingFor(to.x - stroll.at.x, stroll.facing) }
}

function wayBack({ area, moment }: World, round: Round, from: Point, clock: number): Point[] {
  const { x, y } = snailOnRound(area, round, moment.seed, clock)
  return pathBetween(gridOf(area, { isShrunk: true }), from, { x, y }, 'direct') ?? [from, { x, y }]
}

/** Null once it is on time again. */
function stepStray(stroll: Stroll, world: World, round: Round, stray: Stray, ms: number): Stray | null {
  const { clock } = stray
  switch (stray.state) {
    case 'held':
      return isImmune(world) ? stray : { state: 'lying', clock, at: stroll.at, ms: 0 }
    case 'flying': {
      const { x, y } = canBeHit(stroll, world).find(({ id }) => id === stray.target?.id) ?? stray.to
      if (stray.ms + ms >= FLIGHT_MS) return { state: 'lying', clock, at: { x, y }, ms: 0 }
      return { ...stray, to: { x, y }, ms: stray.ms + ms }
    }
    case 'lying':
      if (stray.ms + ms < LYING_MS) return { ...stray, ms: stray.ms + ms }
      return { state: 'crawling', clock, path: wayBack(world, round, stray.at, clock), gone: 0 }
    case 'crawling': {
      const gone = stray.gone + (SNAIL_GAIT.speed * HURRY * ms) / 1000
      return gone < lengthOf(stray.path) ? { ...stray, gone } : { state: 'late', clock }
    }
    case 'late':
      return clock + ms * HURRY < world.moment.at ? { state: 'late', clock: clock + ms * HURRY } : null
  }
}

export function stepSnails(stroll: Stroll, world: World, ms: number): Stroll {
  const now = world.moment.at
  const snails: Stroll['snails'] = {}
  const slowedUntil = Object.fromEntries(
    Object.entries(stroll.slowedUntil).filter(([, until]) => until > now),
  )
  for (const round of world.area.snails) {
    const before = stroll.snails[round.id]
    const stray = before && stepStray(stroll, world, round, before, ms)
    if (!stray) continue
    snails[round.id] = stray
    if (before.state !== 'flying' || stray.state !== 'lying') continue
    for (const figure of canBeHit(stroll, world))
      if (distance(figure, stray.at) <= HIT_STEPS) slowedUntil[figure.id] = now + SLOWED_MS
  }
  return { ...stroll, snails, slowedUntil }
}
