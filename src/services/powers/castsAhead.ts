import type { Change, FamilyState } from '@/model/state'
import { drop, type Now, put } from '../outcome'

/**
 * Casts that were made while the clock was ahead become today's, so that they don't hold their Powers
 * until that date. What they put in force was meant for other days, and ends.
 */
export function bringCastsBack(state: FamilyState, { day, at }: Now): Change[] {
  const ahead = [...state.cast.values()].filter((cast) => cast.day > day)
  const effects = [...new Set(ahead.flatMap(({ heroId }) => state.questEffects.get(heroId) ?? []))]
  return [
    ...ahead.flatMap((cast) => {
      const { heroId, powerId, revision } = cast
      const id = `${cast.id}/${day}`
      const noted = state.noted.get(cast.id)
      return [
        drop(cast),
        put({ kind: 'cast', id, heroId, powerId, revision, occurrence: null, day, at }),
        ...(noted ? [drop(noted), put({ kind: 'noted', id, heroId, castDay: day, day, at })] : []),
      ]
    }),
    ...effects.map((row) => drop(row)),
  ]
}
