import type { Area, Door, Prop } from '@/content/vale/area'
import { TRAVELLERS } from '@/content/vale/people'
import { SPECIES } from '@/content/vale/species'
import type { Point } from '../game'
import { distance } from '../map/grid'
import type { Scene, Target } from '../scene'
import { temperOf } from './animals'
import { tableOf } from './walks'
import type { Stroll, World } from './world'

export { type Temper, temperOf } from './animals'

/** Clockwise from the top of the screen. */
export const DIRECTIONS = [
  'north',
  'northEast',
  'east',
  'southEast',
  'south',
  'southWest',
  'west',
  'northWest',
] as const
export type Direction = (typeof DIRECTIONS)[number]

export interface Nearby {
  target: Target
  steps: number
  direction: Direction
}

/** How far a drawing spreads from a target's own point. */
type Spread = readonly [sideways: number, up: number, down: number]

/** A finger may miss by this many squares. */
const SLACK = 0.45
/** To the shrunk, one drawing could fill the screen and leave no ground to tap. */
const SHRUNK = { slack: 0.1, spread: 0.4 }
/** How far a building rises above the squares that it stands on. */
const ROOF = 1.5

function spreadOf(target: Target): Spread {
  switch (target.kind) {
    case 'hero':
    case 'sibling':
    case 'person':
      return [0.45, 1.5, 0.15]
    case 'animal':
    case 'pet':
      return [SPECIES[target.species].size / 2, SPECIES[target.species].size, 0.15]
    case 'snail':
      return [0.3, 0.5, 0.1]
    case 'portal':
      return [0.9, 2.2, 0.4]
    case 'door':
      return [0.5, 1.8, 0.1]
    case 'piece':
      return [target.size[0] / 2, target.size[1] / 2 + 0.5, target.size[1] / 2]
    case 'patch':
      return [0.45, 0.6, 0.35]
    default:
      return [0.5, 1, 0.35]
  }
}

function missBy(target: Target, point: Point, scale: number): number {
  const [sideways, up, down] = spreadOf(target)
  const dx = Math.abs(point.x - target.x) - sideways * scale
  const dy = Math.max(target.y - up * scale - point.y, point.y - target.y - down * scale)
  return Math.hypot(Math.max(0, dx), Math.max(0, dy))
}

const isOver = ({ at: [x, y], size: [width, depth] = [1, 1] }: Prop, point: Point, rise = 0): boolean =>
  point.x >= x && point.x < x + width && point.y >= y - rise && point.y < y + depth

const buildingOf = ({ props }: Area, { at: [x, y] }: Door): Prop | undefined =>
  props.find((prop) => !prop.body && isOver(prop, { x, y: y - 1 }))

/** A building stands for its door, a table for whoever is behind it, and a stall for its find. */
function isOnProp(area: Area, target: Target, point: Point): boolean {
  if (target.kind === 'find')
    return area.props.some((prop) => prop.find === target.id && isOver(prop, point, ROOF))
  const prop = target.kind === 'door' ? buildingOf(area, target.door) : tableOf(area, target)
  return !!prop && isOver(prop, point, target.kind === 'door' ? ROOF : 0)
}

/** These get only a tap that is right on them, and that nothing else wants. */
const isBystander = (target: Target): boolean =>
  target.kind === 'pet' ||
  target.kind === 'piece' ||
  (target.kind === 'person' && TRAVELLERS.some((traveller) => traveller === target.person))

/** A snail that is held or in the air is out of reach. */
const targetsIn = ({ figures, things }: Scene): Target[] => [
  ...figures.filter(({ lift }) => !lift),
  ...things,
]

/** What a tap means. Null is the ground, and a rug or a floor is ground too. */
export function targetAt(scene: Scene, point: Point): Target | null {
  const slack = SLACK * (scene.isShrunk ? SHRUNK.slack : 1)

  /** The least wins: a hit, then a near miss, then a building or table, then a bystander. */
  function rankOf(target: Target): number {
    if (target.kind === 'piece' && target.isFlat) return Infinity
    const miss = missBy(target, point, scene.isShrunk ? SHRUNK.spread : 1)
    const tieBreak = distance({ x: target.x, y: target.y - 0.3 }, point) / 100
    if (isBystander(target)) return miss === 0 ? 3 + tieBreak : Infinity
    if (miss <= slack) return miss + tieBreak
    return !scene.isShrunk && isOnProp(scene.area, target, point) ? 2 + tieBreak : Infinity
  }

  const ranked = targetsIn(scene).map((target) => ({ target, rank: rankOf(target) }))
  return ranked.filter(({ rank }) => rank < Infinity).sort((a, b) => a.rank - b.rank)[0]?.target ?? null
}

function directionOf(from: Point, to: Point): Direction {
  const eighths = Math.round(Math.atan2(to.x - from.x, from.y - to.y) / (Math.PI / 4))
  return DIRECTIONS[(eighths + 8) % 8] ?? 'north'
}

/** One snail, or one grown patch of an element, is as good as the next. */
function areAlike(a: Target, b: Target): boolean {
  if (a.kind !== 'patch' || b.kind !== 'patch') return a === b || (a.kind === 'snail' && b.kind === 'snail')
  return a.patch.element === b.patch.element && a.isGrown === b.isGrown
}

/** What the hero can see or knows of, nearest first, and of things alike only the nearest. Steps are as the crow flies. */
export const nearby = (scene: Scene): Nearby[] =>
  targetsIn(scene)
    .sort((a, b) => distance(scene.hero, a) - distance(scene.hero, b))
    .filter((target, index, all) => all.findIndex((other) => areAlike(other, target)) === index)
    .map((target) => ({
      target,
      steps: Math.round(distance(scene.hero, target)),
      direction: directionOf(scene.hero, target),
    }))

/** The ids of the wild animals that the hero can touch. */
export const besideOf = (stroll: Stroll, world: World): string[] =>
  world.area.animals.map(({ id }) => id).filter((id) => temperOf(stroll, world, id) === 'beside')
