import type { Area, Prop } from '@/content/vale/area'
import type { Point } from '../game'
import { cellAt, distance, hasRoom, isOpenAt, middleOf, nearestCell, reachable } from '../map/grid'
import { between, pathBetween } from '../map/paths'
import { canSee } from '../map/sight'
import type { Target } from '../scene'
import { temperOf } from './animals'
import { findTarget } from './figures'
import { GIRTH } from './keys'
import { heroGrid, isShrunk, type Stroll, type Walk, type World } from './world'

export interface Advance {
  stroll: Stroll
  reached: Target | null
}

/** How near the hero goes. The shrunk see so little of the world that they go closer. */
const NEAR = { threshold: 0.3, thing: 0.8, figure: 1.1, shrunkShare: 0.4 }
/** How near will do, when there is no way nearer. */
const ACROSS = { table: 3.6, other: 1.6 }
/** An animal that can't be touched is followed only until it is this near, or for this long. */
const GIVE_UP = { steps: 2.6, ms: 6000 }
/** A new path is found once the target has moved this far, and no more often than this. */
const REPLAN = { steps: 0.4, ms: 350 }

/** The table that someone is behind. */
export function tableOf(area: Area, target: Target): Prop | undefined {
  if (target.kind !== 'person') return undefined
  return area.props.find(({ keeper, at: [x, y], size: [width] = [1, 1] }) => {
    const isBehind = target.y < y && target.y > y - 2 && target.x > x && target.x < x + width
    return keeper === target.person && isBehind
  })
}

function spotFor(area: Area, to: Point | Target): Point {
  const table = 'kind' in to && tableOf(area, to)
  return { x: to.x, y: table ? table.at[1] + (table.size?.[1] ?? 1) + 0.5 : to.y }
}

/** To the spot, or as near as can be. Of two squares that are as near, the hero's side wins. */
function pathTo(from: Point, world: World, spot: Point): Point[] {
  const grid = heroGrid(world)
  const canReach = reachable(grid, cellAt(from))
  let end = spot
  if (!canReach(cellAt(spot))) {
    const leaning = between(spot, from, Math.min(1, 0.05 / distance(spot, from)))
    end = middleOf(nearestCell(grid, leaning, canReach) ?? cellAt(from))
  } else if (!hasRoom(grid, spot, GIRTH)) end = between(middleOf(cellAt(spot)), spot, 0.45)
  return pathBetween(grid, from, end, 'direct')?.slice(1) ?? []
}

const planned = (stroll: Stroll, world: World, to: Point | Target, ms: number): Walk => ({
  path: pathTo(stroll.at, world, spotFor(world.area, to)),
  aim: { x: to.x, y: to.y },
  target: 'kind' in to ? { kind: to.kind, id: to.id } : null,
  ms,
  plannedAtMs: ms,
})

export function walkTo(stroll: Stroll, world: World, to: Point | Target): Stroll {
  return Number.isFinite(to.x + to.y) ? { ...stroll, walk: planned(stroll, world, to, 0) } : stroll
}

function gapTo(at: Point, target: Target): number {
  if (target.kind !== 'piece') return distance(at, target)
  const past = (gap: number, size: number): number => Math.max(0, Math.abs(gap) - (size - 1) / 2)
  return Math.hypot(past(at.x - target.x, target.size[0]), past(at.y - target.y, target.size[1]))
}

function isThere(stroll: Stroll, world: World, walk: Walk, target: Target): boolean {
  const gap = gapTo(stroll.at, target)
  // It would only ever back away along the hero's trail.
  if (target.kind === 'pet' && target.id in stroll.pets) return true
  if (target.kind === 'animal') {
    const temper = temperOf(stroll, world, target.id)
    if (temper === 'far') return false
    if (temper !== 'beside') return gap <= GIVE_UP.steps || (temper === 'too-quick' && walk.ms > GIVE_UP.ms)
  }
  if (target.kind === 'portal' || target.kind === 'door') return gap <= NEAR.threshold
  return gap <= NEAR['facing' in target ? 'figure' : 'thing'] * (isShrunk(world) ? NEAR.shrunkShare : 1)
}

const isAcross = (at: Point, world: World, target: Target): boolean =>
  gapTo(at, target) <= ACROSS[target.kind === 'person' ? 'table' : 'other'] &&
  canSee(heroGrid(world), at, target, ACROSS.table + 1)

/** Null if something has come to stand in the way. */
function followed(
  world: World,
  from: Point,
  path: Point[],
  squares: number,
): { at: Point; path: Point[] } | null {
  let [at, rest, left] = [from, path, squares]
  while (left > 0 && rest[0]) {
    const away = distance(at, rest[0])
    const step = Math.min(left, away, GIRTH)
    at = step === away ? rest[0] : between(at, rest[0], step / away)
    if (step === away) rest = rest.slice(1)
    if (!isOpenAt(heroGrid(world), at)) return null
    left -= step
  }
  return { at, path: rest }
}

/** One frame of a walk, in which the hero can go this many squares. */
export function stepWalk(stroll: Stroll, world: World, before: Walk, squares: number, ms: number): Advance {
  const target = before.target && findTarget(stroll, world, before.target)
  if (target && isThere(stroll, world, before, target))
    return { stroll: { ...stroll, walk: null }, reached: target }

  const hasMoved = !!target && distance(target, before.aim) > REPLAN.steps
  const isDue = hasMoved && before.ms - before.plannedAtMs >= REPLAN.ms
  const walk = isDue ? planned(stroll, world, target, before.ms + ms) : { ...before, ms: before.ms + ms }
  const step = followed(world, stroll.at, walk.path, squares)
  if (!step)
    return { stroll: { ...stroll, walk: planned(stroll, world, target ?? walk.aim, walk.ms) }, reached: null }

  const { at, path } = step
  if (path.length > 0 || hasMoved)
    return { stroll: { ...stroll, at, walk: { ...walk, path } }, reached: null }
  return {
    stroll: { ...stroll, at, walk: null },
    reached: target && isAcross(at, world, target) ? target : null,
  }
}
