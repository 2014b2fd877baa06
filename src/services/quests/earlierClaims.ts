import type { Claim } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import { isFor, statusOf } from './claimFacts'
import { memoOnPast } from './pastClaims'

const stillWaiting = memoOnPast((state, past, today, heroId) =>
  past.filter(
    (claim) =>
      claim.madeOn < today && isFor(state, claim, heroId) && statusOf(state, claim, today) === 'waiting',
  ),
)

/** A hero's claims that have left the board, and still wait for a verdict. */
export const waitingFromBefore = (state: FamilyState, heroId: string, today: Day): Claim[] =>
  stillWaiting(state, today, heroId)
