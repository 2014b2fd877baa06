import type { Area } from '@/content/vale/area'
import type { TravellerId } from '@/content/vale/people'
import { ERRANDS } from '@/content/vale/timetables'
import { chanceOf } from '../../hash'
import type { Moment } from '../clock'
import type { Figure } from '../scene'
import { FADE, isWayOut, keptFor, partWay, routeBetween, walking } from './routes'

/** Squares a second. They go faster if their calls would otherwise be too short. */
const AMBLE = 1.1
const SHORTEST_CALL = 4

/** A walk, and then a call where it ends, which lasts until the next leg. */
interface Leg {
  from: string
  to: string
  start: number
  seconds: number
}

const crossings = keptFor<Leg[]>()

/** Shares the time in one area among its walks and calls, so that they leave on time whatever the map. */
function crossing(area: Area, places: string[], seconds: number): Leg[] {
  const legs = places.slice(1).map((to, index) => {
    const from = places[index] ?? to
    const fades = [from, to].filter((place) => isWayOut(area, place)).length * FADE
    return { from, to, fades, length: routeBetween(area, from, to).length }
  })
  const calls = legs.length - 1
  const length = legs.reduce((sum, leg) => sum + leg.length, 0)
  const free = legs.reduce((left, leg) => left - leg.fades, seconds)
  const afoot = Math.min(length / AMBLE, free - calls * SHORTEST_CALL)
  let start = 0
  return legs.map(({ from, to, ...leg }) => {
    const timed = { from, to, start, seconds: leg.fades + (afoot * leg.length) / length }
    start += timed.seconds + (free - afoot) / calls
    return timed
  })
}

export function travellerIn(area: Area, person: TravellerId, { at, seed }: Moment): Figure | null {
  const { round, seconds, ahead, company, carries } = ERRANDS[person]
  // A lead of part of an area keeps a company from all stepping through their portals at once.
  const lead = ahead + chanceOf(seed, company) * 12 + chanceOf(seed, person) * 0.15
  const stages = at / 1000 / seconds + lead
  const stage = Math.floor(stages)
  const stageAt = (step: number): (typeof round)[number] | undefined =>
    round.at((stage + step) % round.length)
  const [before, here, next] = [stageAt(-1), stageAt(0), stageAt(1)]
  if (!before || !next || here?.[0] !== area.id) return null

  const legs = crossings(area, `${person}/${stage % round.length}`, () =>
    crossing(area, [before[0], ...here.slice(1), next[0]], seconds),
  )
  const gone = (stages - stage) * seconds
  const leg = legs.findLast(({ start }) => start <= gone)
  if (!leg) return null
  const who = { id: person, kind: 'person', person, carries } as const
  if (gone < leg.start + leg.seconds)
    return { ...who, ...walking(area, leg.from, leg.to, gone - leg.start, leg.seconds, { at, seed }) }
  return isWayOut(area, leg.to) ? null : { ...who, ...partWay(routeBetween(area, leg.from, leg.to), 1) }
}
