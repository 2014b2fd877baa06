import type { Away, Cast, Power } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import { compareText } from '../lists'

/** Casts of real-life Powers that no adult has read yet, oldest first. */
export function unreadCasts(state: FamilyState): Cast[] {
  return [...state.cast.values()]
    .filter((cast) => state.power.get(cast.revision)?.realm === 'life' && !state.noted.has(cast.id))
    .sort((one, other) => one.at - other.at || compareText(one.id, other.id))
}

export interface CastNote {
  cast: Cast
  /** As it was when it was cast. */
  power: Power
  /** The day that was marked away for it. */
  dayOff?: Away
}

/** It comes from the cast, so two parents who each pick a day give one day between them. */
export const dayOffId = (castId: string): string => `rest/${castId}`

function notesOn(state: FamilyState, casts: Cast[], heroId: string | undefined): CastNote[] {
  return casts.flatMap((cast) => {
    const power = state.power.get(cast.revision)
    if (!power || (heroId !== undefined && cast.heroId !== heroId)) return []
    return { cast, power, dayOff: state.away.get(dayOffId(cast.id)) }
  })
}

export const unreadNotes = (state: FamilyState, heroId?: string): CastNote[] =>
  notesOn(state, unreadCasts(state), heroId)

/** Casts of both realms, latest first, out of the history that is open. */
export function latestCasts(state: FamilyState, most: number): CastNote[] {
  const casts = [...state.cast.values()].sort(
    (one, other) => other.at - one.at || compareText(other.id, one.id),
  )
  return notesOn(state, casts, undefined).slice(0, most)
}
