import type { Cast, Claim, Saved } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import { addDays } from '../calendar/days'
import { unreadCasts } from '../gm/castNotes'
import { groupBy } from '../lists'
import { occurrenceKey } from '../quests/keys'

const keyOf = ({ occurrence }: Cast): string => (occurrence ? occurrenceKey(occurrence) : '')

/** The occurrences that each hero last put off. One of them can still be on a board, however long ago. */
function lastDelayed(casts: Cast[]): string[] {
  const delays = casts.filter(({ occurrence }) => occurrence).sort((one, other) => other.at - one.at)
  const byShare = groupBy(delays, ({ occurrence, heroId }) => `${occurrence?.questId}/${heroId}`)
  return [...byShare.values()].flatMap((own) => {
    const keys = own.map(keyOf)
    return [...keys.slice(0, 1), ...keys.sort().slice(-1)]
  })
}

/** Whether pay can rest on a cast: a claim cites it, or its hour may run into the day after `through`. */
export function backsClaims(claims: Claim[], through: Day): (cast: Cast) => boolean {
  const cited = new Set(claims.map((claim) => claim.cast))
  return ({ id, day }) => cited.has(id) || day >= addDays(through, -1)
}

/**
 * The casts up to `through` that later days depend on, each with its mark of having been read.
 * `claims` are those that stay at hand, and `keys` the occurrences that they or a fight are on.
 */
export function carriedCasts(state: FamilyState, through: Day, claims: Claim[], keys: Set<string>): Saved[] {
  const casts = [...state.cast.values()].filter(({ day }) => day <= through)
  if (casts.length === 0) return []
  const later = [...state.claim.values()].filter(({ day }) => day > through)
  const isBacking = backsClaims([...claims, ...later], through)
  const delayed = new Set([...keys, ...lastDelayed(casts)])
  const unread = new Set(unreadCasts(state))
  const kept = casts.filter((cast) => isBacking(cast) || delayed.has(keyOf(cast)) || unread.has(cast))
  return [...kept, ...kept.flatMap(({ id }) => state.noted.get(id) ?? [])]
}
