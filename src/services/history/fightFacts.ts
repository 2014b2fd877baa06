import type { Claim, Grant } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import { addDays } from '../calendar/days'
import { claimsOfQuest } from '../quests/claimFacts'
import { firstPaidSince, settledAt } from '../quests/ledger'

/**
 * How a fight that was left open ended is worked out afterwards. That takes the claims which put its
 * card on the board or took it off, and the first pay since, which may have brought a level's HP.
 */
export function rowsBehindFights(state: FamilyState, today: Day): Set<Claim | Grant> {
  const rows = [...state.fight.values()].flatMap(({ heroId, occurrence: { questId, day }, since }) => {
    const weekBefore = addDays(day, -7)
    const paidAt = firstPaidSince(state, heroId, since, today)
    return [
      ...claimsOfQuest(state, questId).filter(
        ({ occurrence }) => occurrence.day > weekBefore && occurrence.day <= day,
      ),
      ...[...state.claim.values()].filter((claim) => settledAt(state, claim) === paidAt),
      ...[...state.grant.values()].filter(({ at }) => at === paidAt),
    ]
  })
  return new Set(rows)
}
