import type { Area } from '@/content/vale/area'
import type { FolkId } from '@/content/vale/people'
import { type Commute, COMMUTES, type Walk, WORKPLACES } from '@/content/vale/timetables'
import { chanceOf } from '../../hash'
import type { Moment } from '../clock'
import type { Figure } from '../scene'
import { isWayOut, pointOf, type Stance, walking } from './routes'

/** They take a small step every so many seconds, which keeps them well inside their square. */
const SHIFT = { every: 6, takes: 0.7, reach: 0.25 }
/** Over this many seconds before and after a walk, they keep ever closer to the middle of it. */
const SETTLE = 3

function standing(area: Area, place: string, person: FolkId, moment: Moment, freedom = 1): Stance {
  const beats = moment.at / 1000 / SHIFT.every + chanceOf(person)
  const beat = Math.floor(beats)
  const spot = (index: number): number => (chanceOf(moment.seed, person, index) * 2 - 1) * SHIFT.reach
  const [from, to] = [spot(beat - 1), spot(beat)]
  const part = Math.min(1, ((beats - beat) * SHIFT.every) / SHIFT.takes)
  const { x, y } = pointOf(area, place)
  return { x: x + (from + (to - from) * part) * freedom, y, facing: to < from ? -1 : 1, isMoving: part < 1 }
}

/** The walk that they are on or last took, and the seconds since it began and until the next begins. */
function walkAt({ dusk, dawn }: Commute, moment: Moment): { walk: Walk; gone: number; left: number } | null {
  const [now, next] = moment.isNight ? [dusk, dawn] : [dawn, dusk]
  const timed = (walks: Walk[], turn: number): { walk: Walk; gone: number }[] =>
    walks.map((walk) => ({ walk, gone: (moment.at - turn) / 1000 - walk.start }))
  // The walks before this watch's own say where they wait for its first.
  const walks = [...timed(next, -Infinity), ...timed(now, moment.since), ...timed(next, moment.until)]
  const index = walks.findLastIndex(({ gone }) => gone >= 0)
  const latest = walks[index]
  return latest ? { ...latest, left: -(walks[index + 1]?.gone ?? -Infinity) } : null
}

function commuting(area: Area, person: FolkId, commute: Commute, moment: Moment): Figure | null {
  const latest = walkAt(commute, moment)
  if (latest?.walk.area !== area.id) return null
  const { walk, gone, left } = latest
  const who = { id: person, kind: 'person', person } as const
  const seconds = walk.end - walk.start
  if (gone < seconds)
    return { ...who, ...walking(area, walk.from, walk.to, gone, seconds, moment), carries: commute.carries }
  if (isWayOut(area, walk.to)) return null
  const freedom = Math.min(1, (gone - seconds) / SETTLE, left / SETTLE)
  return { ...who, ...standing(area, walk.to, person, moment, freedom) }
}

/** Whether they are at their table or post. It needs no map. */
export function isAtWork(person: FolkId, moment: Moment): boolean {
  const commute = COMMUTES[person]
  if (!commute) return WORKPLACES[person] !== 'market' || moment.isNight
  const latest = walkAt(commute, moment)
  return latest?.walk.to === person && latest.gone >= latest.walk.end - latest.walk.start
}

/** Which way they are walking, if they are. */
export function headingOf(person: FolkId, moment: Moment): 'toWork' | 'fromWork' | null {
  const commute = COMMUTES[person]
  const latest = commute && walkAt(commute, moment)
  if (!latest || latest.gone >= latest.walk.end - latest.walk.start) return null
  return commute[commute.works === 'day' ? 'dawn' : 'dusk'].includes(latest.walk) ? 'toWork' : 'fromWork'
}

export function folkIn(area: Area, person: FolkId, moment: Moment): Figure | null {
  const commute = COMMUTES[person]
  if (commute) return commuting(area, person, commute, moment)
  if (WORKPLACES[person] !== area.id || !isAtWork(person, moment)) return null
  return { id: person, kind: 'person', person, ...standing(area, person, person, moment) }
}
