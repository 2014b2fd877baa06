import type { Area } from '@/content/vale/area'
import { FOLK_DOORS } from '@/content/vale/timetables'
import type { Moment } from '../clock'
import type { Point } from '../game'
import { gridOf, middleOf } from '../map/grid'
import { along, lengthOf, pathBetween } from '../map/paths'
import { placeIn } from '../map/places'
import type { Pose } from '../scene'
import { shareGone } from '../stroll/delays'

export type Stance = Pose & { opacity?: number }

export interface Route {
  path: Point[]
  length: number
}

/** Passing a portal or a door takes this many seconds. */
export const FADE = 0.8

/** Works each answer out once for an area, and lets it go with the area. */
export function keptFor<Value>(): (area: Area, key: string, make: () => Value) => Value {
  const areas = new WeakMap<Area, Map<string, Value>>()
  return (area, key, make) => {
    const kept = areas.get(area) ?? new Map<string, Value>()
    const value = kept.get(key) ?? make()
    areas.set(area, kept.set(key, value))
    return value
  }
}

/** Furniture is one hero's own, so folk keep off the plot where they can, and every device agrees. */
export function routeOver(area: Area, from: Point, to: Point): Route {
  const grid = gridOf(area)
  const [[left, top], [right, bottom]] = area.plot ?? [
    [0, 0],
    [-1, -1],
  ]
  const isOpen = (x: number, y: number): boolean =>
    grid.isOpen(x, y) && (x < left || x > right || y < top || y > bottom)
  const path = (area.plot && pathBetween({ ...grid, isOpen }, from, to)) ?? pathBetween(grid, from, to)
  if (!path) throw new Error(`No way through ${area.id} from ${from.x}, ${from.y} to ${to.x}, ${to.y}`)
  return { path, length: lengthOf(path) }
}

export const pointOf = (area: Area, place: string): Point => middleOf(placeIn(area, place))

const routes = keptFor<Route>()

export const routeBetween = (area: Area, from: string, to: string): Route =>
  routes(area, `${from}>${to}`, () => routeOver(area, pointOf(area, from), pointOf(area, to)))

/** Whether whoever gets there goes out of sight. */
export const isWayOut = (area: Area, place: string): boolean =>
  FOLK_DOORS.includes(place) || !Object.hasOwn(area.marks, place)

/** `part` runs from 0 to 1. Outside that they stand at the nearer end. */
export function partWay({ path, length }: Route, part: number): Pose {
  const pose = along(path, length * Math.min(1, Math.max(0, part)))
  return { ...pose, isMoving: length > 0 && part > 0 && part < 1 }
}

/** A walk of `seconds`, which fades in from a portal or a door, and out at one. */
export function walking(
  area: Area,
  from: string,
  to: string,
  gone: number,
  seconds: number,
  moment: Pick<Moment, 'seed' | 'at'>,
): Stance {
  const [fadeIn, fadeOut] = [isWayOut(area, from) ? FADE : 0, isWayOut(area, to) ? FADE : 0]
  const [route, ms] = [routeBetween(area, from, to), (seconds - fadeIn - fadeOut) * 1000]
  const pose = partWay(route, shareGone(area, route, { moveMs: ms, ms }, moment, (gone - fadeIn) * 1000))
  const opacity = Math.min(fadeIn ? gone / FADE : 1, fadeOut ? (seconds - gone) / FADE : 1)
  return opacity < 1 ? { ...pose, opacity } : pose
}
