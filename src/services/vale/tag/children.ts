import { CHILDREN } from '@/content/vale/people'
import type { Round } from '@/model/vale/presence'
import { glideTo, poseOf, rounded, standingAt, stride, wayTo } from '../company/movers'
import type { Sibling } from '../company/siblings'
import { distance, gridOf } from '../map/grid'
import { childIn } from '../people/children'
import type { Figure } from '../scene'
import { isHit, isSlimed, isSlowed, SLOWED_PACE, snailsIn } from '../stroll/slowing'
import type { Stroll, World } from '../stroll/world'
import { type Child, type Playground, think } from './minds'

// Each device walks its own three children: by their wits, after the host's, or back to their timetable.

/** A little faster than their dashes about the green, so that they catch up. */
const HOMING_SPEED = 3

/** All three. Those who weren't out already start from where the timetable has them. */
export const calledOut = (out: readonly Child[], { area, moment }: World): Child[] =>
  CHILDREN.flatMap((id) => {
    const child = out.find((one) => one.id === id)
    if (child) return [child]
    const at = childIn(area, id, moment)
    const mind = { isSlowed: false, thinkInMs: 0, ranMs: 0, quarry: null }
    return at ? [{ ...standingAt(at, at.facing), id, ...mind }] : []
  })

export const childrenTold = (children: readonly Child[]): Round['children'] =>
  children.map(({ id, isSlowed, ...at }) => ({ id, ...rounded(at), isSlowed }))

const isHitBy = (siblings: readonly Sibling[], { id }: Child): boolean =>
  siblings.some(({ told }) => told.hits.some((hit) => hit.id === id))

/** Those who are out, and any whom a thrown snail has put off their timetable. */
export function disturbed(out: Child[], stroll: Stroll, world: World, siblings: readonly Sibling[]): Child[] {
  const isAnyMoved =
    Object.keys(stroll.snails).length > 0 || siblings.some(({ told }) => told.snails.length > 0)
  if (!isAnyMoved) return out
  const moved = [...snailsIn(stroll, world).filter(({ id }) => id in stroll.snails), ...world.others]
  return calledOut(out, world).filter(
    (child) =>
      out.includes(child) ||
      isHit(stroll, world, child.id) ||
      isHitBy(siblings, child) ||
      isSlimed(moved, child),
  )
}

export function feelingSnails(
  child: Child,
  stroll: Stroll,
  world: World,
  siblings: readonly Sibling[],
): Child {
  return { ...child, isSlowed: isHitBy(siblings, child) || isSlowed(stroll, world, child) }
}

const paceOf = (child: Child): number => (child.isSlowed ? SLOWED_PACE : 1)

export const playing = (child: Child, ground: Playground, ms: number): Child =>
  stride(think(child, ground, ms), ms, paceOf(child))

export function following(child: Child, round: Round, { area }: World, ms: number): Child {
  const told = round.children.find(({ id }) => id === child.id) ?? child
  return { ...stride(glideTo(child, told, gridOf(area)), ms), isSlowed: told.isSlowed, thinkInMs: 0 }
}

/** Null once they are where the timetable has them, and free of snails. */
export function homing(child: Child, { area, moment }: World, ms: number): Child | null {
  const place = childIn(area, child.id, moment)
  if (!place || (!child.isSlowed && distance(child, place) <= (HOMING_SPEED * ms) / 1000)) return null
  const goal = child.path.at(-1)
  const isStale = !goal || distance(goal, place) > distance(child, place) / 4
  const path = isStale ? wayTo(gridOf(area), child, place) : child.path
  return path && stride({ ...child, path, speed: HOMING_SPEED, quarry: null }, ms, paceOf(child))
}

export const figureOf = (child: Child): Figure => ({
  ...{ kind: 'person', id: child.id, person: child.id },
  ...poseOf(child),
  ...(child.isSlowed && { sign: 'slowed' }),
})
