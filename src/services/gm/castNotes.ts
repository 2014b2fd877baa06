import type { Cast } from '@/model/rows'
import type { FamilyState } from '@/model/state'

/** Casts of real-life Powers that no adult has read yet, oldest first. */
export function unreadCasts(state: FamilyState): Cast[] {
  return [...state.cast.values()]
    .filter((cast) => state.power.get(cast.revision)?.realm === 'life' && !state.noted.has(cast.id))
    .sort((one, other) => one.at - other.at)
}
