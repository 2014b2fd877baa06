import type { FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import { groupBy } from '../lists'
import { statusOf, verdictOn } from '../quests/claimFacts'
import { occurrenceKey } from '../quests/keys'
import { type ClaimView, waitingClaims } from './approvals'

export interface ClaimQueue {
  /** Rival claims on one occurrence, to be judged together. */
  contests: { key: string; views: ClaimView[] }[]
  singles: ClaimView[]
  all: ClaimView[]
}

/** The waiting claims, or one hero's. A hero's rivals come along, since they bear on the verdict. */
export function claimQueue(state: FamilyState, today: Day, heroId?: string): ClaimQueue {
  const byContest = groupBy(waitingClaims(state, today), ({ claim, flags }) =>
    flags.includes('contested') ? occurrenceKey(claim.occurrence) : claim.id,
  )
  const groups = [...byContest]
    .map(([key, views]) => ({ key, views }))
    .filter(({ views }) => heroId === undefined || views.some(({ payees }) => payees.includes(heroId)))
  return {
    contests: groups.filter(({ views }) => views.length > 1),
    singles: groups.flatMap(({ views }) => (views.length === 1 ? views : [])),
    all: groups.flatMap(({ views }) => views),
  }
}

/** How many of today's claims paid without the Game Master's approval. */
export const paidAtOnceToday = (state: FamilyState, today: Day): number =>
  [...state.claim.values()].filter(
    (claim) => claim.madeOn === today && !verdictOn(state, claim) && statusOf(state, claim, today) === 'paid',
  ).length
