import type { Area } from '@/content/vale/area'
import type { ChildId } from '@/content/vale/people'
import type { Round } from '@/model/vale/presence'
import { chanceOf } from '../../hash'
import { memoOn } from '../../memo'
import { type Mover, pointOf, wayTo } from '../company/movers'
import type { Point } from '../game'
import { cellsOf, distance, gridOf, middleOf, reachable } from '../map/grid'
import { placeIn } from '../map/places'
import { canSee } from '../map/sight'
import { BREATHER_MS, canBeTagged, isChild, type Player, sincePassMs } from './round'

/** A village child who is away from their timetable. */
export interface Child extends Mover {
  id: ChildId
  isSlowed: boolean
  /** Until they next look about them. */
  thinkInMs: number
  /** How long they have run since they last stopped for breath. */
  ranMs: number
  /** Whom they are after, where they last saw them, and since when in the round. */
  quarry: { id: string; at: Point; sinceMs: number } | null
}

export interface Playground {
  area: Area
  round: Round
  players: readonly Player[]
}

/** Squares a second. All are slower than a walking hero, and when keen, than one in the Pegasus Boots. */
export const CHILD_SPEED = { wander: 1.9, dodge: 2, flee: 2.5, chase: 2.85, keen: 1.65 }
/** They run about within this many steps of the middle of the green, and chase a little further. */
export const FIELD = { play: 6, chase: 8 }
const SIGHT = { usual: 11, shrunk: 1.2, alarm: 4 }
const THINK_MS = 300
const PUFF = { afterMs: 3000, restMs: 900 }
const GIVE_UP_MS = 7000
/** Once a hero has been It for this long, the children come looking for them. */
const HELP_AFTER_MS = 8000
/** How far from It they like to stand: in view, on a phone. */
const TEASING_STEPS = 3.5
const SPOTS_WEIGHED = 12

export const greenOf = (area: Area): Point => middleOf(placeIn(area, 'green'))

export const spotsIn = memoOn((area: Area): Point[] =>
  cellsOf(gridOf(area))
    .filter(reachable(gridOf(area), placeIn(area, 'green')))
    .map(middleOf)
    .filter((spot) => distance(spot, greenOf(area)) <= FIELD.play),
)

/** Where the child sees this player, if they do. */
const sighting = (child: Child, { at, isShrunk }: Player, area: Area): Point | null =>
  at && canSee(gridOf(area), child, at, isShrunk ? SIGHT.shrunk : SIGHT.usual) ? at : null

const luck = ({ id }: Child, { round }: Playground, what: string | number): number =>
  chanceOf(round.id, id, round.ms, what)

/** The best of a few places on the green. */
function spotFor(child: Child, ground: Playground, worth: (spot: Point) => number): Point {
  const spots = spotsIn(ground.area)
  const some = Array.from(
    { length: SPOTS_WEIGHED },
    (_, index) => spots[Math.floor(luck(child, ground, index) * spots.length)] ?? child,
  )
  return some.reduce((best, spot) => (worth(spot) > worth(best) ? spot : best))
}

const heading = (child: Child, { area }: Playground, to: Point, speed: number): Child => ({
  ...child,
  path: wayTo(gridOf(area), child, to) ?? [],
  speed,
})

const against = ({ canRun }: Player, speed: number): number => (canRun ? speed * CHILD_SPEED.keen : speed)

function wandering(child: Child, ground: Playground, worth: (spot: Point) => number = () => 0): Child {
  if (child.path.length > 0 || luck(child, ground, 'idle') < 0.6) return child
  return heading(child, ground, spotFor(child, ground, worth), CHILD_SPEED.wander)
}

function chasing(child: Child, ground: Playground): Child {
  const { area, round, players } = ground
  if (sincePassMs(round) < BREATHER_MS) return { ...child, path: [], ranMs: 0, quarry: null }
  const seen = players.flatMap((player) => {
    const at = canBeTagged(round, player) && sighting(child, player, area)
    return at && distance(at, greenOf(area)) <= FIELD.chase ? [{ ...player, at: pointOf(at) }] : []
  })
  const quarry = child.quarry && round.ms - child.quarry.sinceMs < GIVE_UP_MS ? child.quarry : null
  const kept = seen.find(({ id }) => id === quarry?.id)
  if (quarry && !kept && distance(child, quarry.at) > 0.1)
    return heading(child, ground, quarry.at, child.speed)

  // Heroes came to be chased, and whoever has just got away has earned a rest.
  const cost = ({ id, at }: (typeof seen)[number]): number =>
    distance(child, at) * (isChild(id) ? 1 : 0.4) + (id === child.quarry?.id ? SIGHT.usual : 0)
  const next = kept ?? seen.sort((one, other) => cost(one) - cost(other))[0]
  if (!next) return wandering({ ...child, quarry: null }, ground)
  const sinceMs = kept && quarry ? quarry.sinceMs : round.ms
  const after = { ...child, quarry: { id: next.id, at: next.at, sinceMs } }
  return heading(after, ground, next.at, against(next, CHILD_SPEED.chase))
}

/** How good a place is to run to: far from the danger, and on the runner's side of it. */
export const leadAt = (spot: Point, runner: Point, danger: Point): number =>
  distance(spot, danger) - 0.7 * distance(spot, runner)

function fleeing(child: Child, ground: Playground, it: Player): Child {
  const danger = sighting(child, it, ground.area)
  if (danger && distance(child, danger) <= SIGHT.alarm) {
    const lead = (spot: Point): number => leadAt(spot, child, danger)
    // They let one another catch up, so that It goes round while a hero hides.
    const speed = isChild(it.id) ? CHILD_SPEED.dodge : against(it, CHILD_SPEED.flee)
    const goal = child.path.at(-1)
    const isSafe = goal && distance(goal, danger) > distance(goal, child) + distance(child, danger) / 2
    return isSafe ? { ...child, speed } : heading(child, ground, spotFor(child, ground, lead), speed)
  }
  const isHelping = !isChild(it.id) && sincePassMs(ground.round) > HELP_AFTER_MS
  const near = isHelping ? it.at : danger
  if (!near) return wandering(child, ground)
  return wandering(
    child,
    ground,
    (spot) => -Math.abs(distance(spot, near) - (it.isShrunk ? 0 : TEASING_STEPS)),
  )
}

/** What a child does next. They stop for breath now and then, which is a small hero's chance. */
export function think(before: Child, ground: Playground, ms: number): Child {
  const ranMs = before.isMoving ? before.ranMs + ms : before.ranMs
  if (before.thinkInMs > ms) return { ...before, ranMs, thinkInMs: before.thinkInMs - ms }
  const child = { ...before, ranMs, thinkInMs: THINK_MS }
  const stamina = 1 + luck(child, ground, 'puff')
  if (ranMs > PUFF.afterMs * stamina)
    return { ...child, path: [], ranMs: 0, thinkInMs: PUFF.restMs * stamina }
  const it = ground.players.find(({ id }) => id === ground.round.it)
  if (it?.id === child.id) return chasing(child, ground)
  return it ? fleeing({ ...child, quarry: null }, ground, it) : child
}
