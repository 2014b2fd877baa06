import type { Cast, Claim } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import type { Instant } from '@/model/terms'
import { HOUR } from '../calendar/days'

function isTrustedBy(state: FamilyState, cast: Cast, heroId: string, at: Instant): boolean {
  if (cast.heroId !== heroId || at < cast.at || at >= cast.at + HOUR) return false
  const power = state.power.get(cast.revision)
  return power?.realm === 'life' && power.boardEffect === 'trusted-hour' && power.heroIds.includes(heroId)
}

/** A claim's word is not taken for it: the cast that it cites must be the hero's, and of that hour. */
export function isTrusted(state: FamilyState, { cast: castId, heroId, at }: Claim): boolean {
  const cast = castId === undefined ? undefined : state.cast.get(castId)
  return !!cast && isTrustedBy(state, cast, heroId, at)
}

/** The Trusted Hour that a claim made now would cite. Turning the family's setting off ends it. */
export function trustedHourAt(state: FamilyState, heroId: string, at: Instant): Cast | undefined {
  const until = state.questEffects.get(heroId)?.trustedUntil ?? 0
  if (until <= at || !state.family.get('family')?.trustedHour) return undefined
  return [...state.cast.values()].find((cast) => isTrustedBy(state, cast, heroId, at))
}
