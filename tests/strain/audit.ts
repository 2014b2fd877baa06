import { deepStrictEqual } from 'node:assert'
import type { FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import { allHeroes } from '@/services/hero/roster'
import { claimsOn, payeesOf, statusOf } from '@/services/quests/claimFacts'
import { occurrenceKey } from '@/services/quests/keys'
import { rewardOf } from '@/services/quests/ledger'
import { isRefunded, priceOf } from '@/services/town/prices'
import { balanceOf, savingsOf } from '@/services/town/purse'

/** By hero, with the purse and savings as one. */
export type Holdings = Record<string, { xp: number; gp: number; ap: number }>

export function holdingsOf(state: FamilyState, today: Day): Holdings {
  return Object.fromEntries(
    allHeroes(state).map(({ id }) => {
      const { xp, gp, ap } = balanceOf(state, id, today)
      return [id, { xp, gp: gp + savingsOf(state, id, today), ap }]
    }),
  )
}

/** Adds up every row of history, with no summary, and each occurrence once for each hero. */
function addedUp(whole: FamilyState, today: Day): Holdings {
  const sums: Holdings = Object.fromEntries(allHeroes(whole).map(({ id }) => [id, { xp: 0, gp: 0, ap: 0 }]))
  function add(heroId: string, { xp = 0, gp = 0, ap = 0 }) {
    const sum = sums[heroId]
    if (sum) sums[heroId] = { xp: sum.xp + xp, gp: sum.gp + gp, ap: sum.ap + ap }
  }
  const occurrences = new Map(
    [...whole.claim.values()].map(({ occurrence }) => [occurrenceKey(occurrence), occurrence]),
  )
  for (const occurrence of occurrences.values()) {
    const paid = claimsOn(whole, occurrence).filter((claim) => statusOf(whole, claim, today) === 'paid')
    for (const heroId of Object.keys(sums)) {
      const first = paid.find((claim) => payeesOf(whole, claim).includes(heroId))
      if (first) add(heroId, rewardOf(whole, first))
    }
  }
  for (const { heroId, amounts } of whole.grant.values()) add(heroId, amounts)
  for (const purchase of whole.purchase.values())
    if (!isRefunded(whole, purchase)) add(purchase.heroId, { gp: -priceOf(whole, purchase) })
  for (const { heroId, allowance, interest } of whole.payday.values())
    add(heroId, { gp: allowance + interest })
  for (const { heroId, fromPurse, fromSavings } of whole.payout.values())
    add(heroId, { gp: -fromPurse - fromSavings })
  return sums
}

/** `shown` is the state that the pages draw from, and `whole` every row on the disk. */
export function expectPaidOnce(shown: FamilyState, whole: FamilyState, today: Day): void {
  deepStrictEqual(holdingsOf(shown, today), addedUp(whole, today))
}
