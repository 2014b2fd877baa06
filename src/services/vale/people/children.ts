import type { Area, Cell } from '@/content/vale/area'
import { type ChildId, CHILDREN } from '@/content/vale/people'
import { chanceOf } from '../../hash'
import type { Moment } from '../clock'
import { gridOf, middleOf } from '../map/grid'
import { placeIn } from '../map/places'
import type { Figure } from '../scene'
import { shareGone } from '../stroll/delays'
import { keptFor, partWay, type Route, routeOver } from './routes'

/** Each dash is followed by a breather, in which a small hero can catch up and talk. */
const DASH = { every: 6, speed: 2.6, steps: 3 }

const greens = keptFor<Cell[]>()
const dashes = keptFor<Route>()

/** The squares within a few steps of the middle of the green. */
function greenOf(area: Area): Cell[] {
  const grid = gridOf(area)
  const cells = [placeIn(area, 'green')]
  for (let step = 0; step < DASH.steps; step++)
    for (const [x, y] of [...cells])
      for (const [u, v] of [
        [x - 1, y],
        [x + 1, y],
        [x, y - 1],
        [x, y + 1],
      ] as const)
        if (grid.isOpen(u, v) && !cells.some(([a, b]) => a === u && b === v)) cells.push([u, v])
  return cells
}

export function childIn(area: Area, person: ChildId, { at, seed }: Moment): Figure | null {
  if (area.id !== 'village') return null
  const place = CHILDREN.indexOf(person)
  const green = greens(area, 'green', () => greenOf(area))
  // Each has squares of their own to stop on, so that none hides another.
  const stops = green.filter((_, index) => index % CHILDREN.length === place)
  const stop = (dash: number): Cell =>
    stops[Math.floor(chanceOf(seed, person, dash) * stops.length)] ?? placeIn(area, 'green')
  const beats = at / 1000 / DASH.every + place / CHILDREN.length
  const beat = Math.floor(beats)
  const [from, to] = [stop(beat - 1), stop(beat)]
  const route = dashes(area, `${from}>${to}`, () => routeOver(area, middleOf(from), middleOf(to)))
  const allowed = { moveMs: (route.length / DASH.speed) * 1000, ms: DASH.every * 1000 }
  const part = shareGone(area, route, allowed, { at, seed }, (beats - beat) * allowed.ms)
  return { id: person, kind: 'person', person, ...partWay(route, part) }
}
