import type { Claim } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import { isFor, statusOf } from './claimFacts'

/** A hero's claims that have left the board, and still wait for a verdict. */
export function waitingFromBefore(state: FamilyState, heroId: string, today: Day): Claim[] {
  return [...state.claim.values()].filter(
    (claim) =>
      claim.madeOn < today && isFor(state, claim, heroId) && statusOf(state, claim, today) === 'waiting',
  )
}
