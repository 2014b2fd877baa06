import type { Cast } from '@/model/rows'
import { type Day, DAY_PARTS } from '@/model/terms'
import { isAway } from '../calendar/presence'
import {
  type Action,
  done,
  drop,
  inTurn,
  type Now,
  type Outcome,
  put,
  refuse,
  refuseFields,
} from '../outcome'
import { checkDay, problemIf } from '../problems'
import { markAway, removeAway } from './away'
import { dayOffId } from './castNotes'

const read = ({ id, heroId, day: castDay }: Cast, now: Now): Outcome =>
  done([put({ kind: 'noted', id, heroId, castDay, ...now })])

/** "Got it". */
export const noteCast: Action<{ castId: string }> = (state, { castId }, { now }) => {
  const cast = state.cast.get(castId)
  if (!cast) return refuse('no-such-row')
  return state.noted.has(castId) ? done() : read(cast, now)
}

/** Marks one whole day away for the hero who cast it, and clears the note. */
export const giveDayOff: Action<{ castId: string; day: Day }> = (state, { castId, day }, context) => {
  const cast = state.cast.get(castId)
  const power = state.power.get(cast?.revision ?? '')
  const id = dayOffId(castId)
  if (!cast || !power?.offersDayOff || state.away.has(id)) return refuse('no-such-row')
  const badDay = checkDay('from', day)
  const problems =
    badDay.length > 0 ? badDay : problemIf(isAway(state, cast.heroId, day), 'from', 'already-away')
  if (problems.length > 0) return refuseFields(problems)
  const days = { from: day, to: day, parts: [...DAY_PARTS], pattern: null }
  const plan = { ...days, heroIds: [cast.heroId], label: power.name }
  return inTurn(state, [
    () => markAway(state, plan, { ...context, newId: () => id }),
    () => read(cast, context.now),
  ])
}

/** The note is unread again, and a day that was marked away for it counts again. */
export const reopenCast: Action<{ castId: string }> = (state, { castId }, context) => {
  const noted = state.noted.get(castId)
  if (!noted) return refuse('nothing-to-undo')
  const awayId = dayOffId(castId)
  return inTurn(state, [
    () => (state.away.has(awayId) ? removeAway(state, { awayId }, context) : done()),
    () => done([drop(noted)]),
  ])
}
