import type { Measure } from '@/content/badges'
import { DAYS_FOR_A_FRIEND } from '@/content/friends'
import type { Counts } from '@/model/history'
import type { Claim } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import { weekdayOf } from '../calendar/days'
import { verdictOn } from '../quests/claimFacts'
import { BEHIND_PAY, paidBy, rewardOf } from '../quests/ledger'
import { moveOf } from '../quests/moves'
import { memoOnPast, splitClaims } from '../quests/pastClaims'
import { defineTally, keepingLastDays, type Tally } from '../tally'
import { handoverOf } from '../town/prices'

/** The note on an approval. One that explains a smaller reward is no cheer. */
export function cheerOn(state: FamilyState, claim: Claim): string {
  const verdict = verdictOn(state, claim)
  const full = state.quest.get(claim.revision)?.reward
  if (verdict?.answer !== 'approved' || !full) return ''
  const { xp, gp, ap } = rewardOf(state, claim)
  return xp < full.xp || gp < full.gp || ap < full.ap ? '' : verdict.note
}

function deedsOf(state: FamilyState, claim: Claim): Partial<Record<Measure, number | boolean>> {
  const quest = state.quest.get(claim.revision)
  if (!quest) return {}
  const { repeat } = quest.schedule
  return {
    quests: 1,
    chores: quest.chores.length,
    stars: quest.stars,
    hard: quest.stars >= 4,
    ...(quest.part !== 'any' && { [quest.part]: 1 }),
    weekend: weekdayOf(claim.day) >= 6,
    bounties: repeat.kind === 'bounty',
    team: quest.sharing === 'team',
    fights: claim.via === 'fight',
    caughtUp:
      claim.day > (moveOf(state, claim)?.to ?? claim.occurrence.day) &&
      (repeat.kind !== 'once' || repeat.dated),
    cheers: cheerOn(state, claim) !== '',
  }
}

function deedsIn(state: FamilyState, claims: Claim[], today: Day): Map<string, Counts> {
  const all = new Map<string, Counts>()
  for (const claim of claims) {
    for (const heroId of paidBy(state, claim, today)) {
      const counts = all.get(heroId) ?? {}
      for (const [key, amount] of Object.entries(deedsOf(state, claim)))
        if (amount) counts[key] = (counts[key] ?? 0) + Number(amount)
      all.set(heroId, counts)
    }
  }
  return all
}

const pastDeeds = memoOnPast(deedsIn)

/** What badges count, by `Measure`. A quest counts once it is paid. */
export const DEEDS = defineTally({
  name: 'deeds',
  reads: [...BEHIND_PAY, 'purchase', 'handover'],
  count(state, add, today) {
    const fresh = deedsIn(state, splitClaims(state, today).fresh, today)
    for (const [heroId, counts] of [...pastDeeds(state, today), ...fresh])
      for (const [key, amount] of Object.entries(counts)) add(heroId, key, amount)
    for (const { heroId } of state.cast.values()) add(heroId, 'casts', 1)
    for (const purchase of state.purchase.values())
      if (handoverOf(state, purchase)?.answer === 'handed-over') add(purchase.heroId, 'rewards', 1)
  },
})

/** `all` the bosses whose fall a hero has celebrated, and the latest of them by their week's first day. */
export const TRIUMPHS = defineTally({
  name: 'triumphs',
  reads: ['triumph'],
  count(state, add) {
    for (const { heroId, week } of state.triumph.values())
      for (const key of ['all', week]) add(heroId, key, 1)
  },
  prune: keepingLastDays(4),
})

/** So many days wait for a hero who doesn't come to meet their friends. */
export const DAYS_THAT_KEEP = 2 * DAYS_FOR_A_FRIEND

const paidDaysIn = (state: FamilyState, claims: Claim[], today: Day): [heroId: string, day: Day][] =>
  claims.flatMap((claim) => paidBy(state, claim, today).map((heroId): [string, Day] => [heroId, claim.day]))

const pastPaidDays = memoOnPast(paidDaysIn)

/** Paid quests, by the day that they count for. */
export const QUEST_DAYS = defineTally({
  name: 'questDays',
  reads: [...BEHIND_PAY],
  count(state, add, today) {
    const fresh = paidDaysIn(state, splitClaims(state, today).fresh, today)
    for (const [heroId, day] of [...pastPaidDays(state, today), ...fresh]) add(heroId, day, 1)
  },
  prune: keepingLastDays(DAYS_THAT_KEEP),
})

export const FAME_TALLIES: Tally[] = [DEEDS, TRIUMPHS, QUEST_DAYS]
