import type { Reward } from '@/model/fields'
import type { Claim, Grant, Quest, Row } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import type { Day, Instant } from '@/model/terms'
import { DAY_MS } from '../calendar/days'
import { done, type Now, put } from '../outcome'
import { isFor, statusOf, verdictOn } from '../quests/claimFacts'
import { earningsOf, paidBy, rewardOf } from '../quests/ledger'
import { memoOnPast, splitClaims } from '../quests/pastClaims'
import { type ByHero, heroAction } from './heroAction'
import { levelOf } from './levels'

/** Pay that a hero has not been told about yet. */
export interface Tiding {
  id: string
  at: Instant
  reward: Reward
  /** The quest that was paid. A gift from the Game Master has none. */
  quest?: Quest
  /** A cheer, or the reason for a gift. */
  note: string
}

export interface News {
  tidings: Tiding[]
  newLevel: number | null
}

/** Any news from another device can arrive this late, and still be celebrated. A claim that waits has no limit. */
const STRAGGLERS = 3 * DAY_MS
/** For this long a send-back is watched for an approval, made apart from it, that outweighs it. */
const SECOND_OPINIONS = 31 * DAY_MS

export function seenBy(state: FamilyState, heroId: string): Row<'seen'> {
  return state.seen.get(heroId) ?? { kind: 'seen', id: heroId, heroId, upTo: 0, ids: [], level: 1 }
}

function claimTiding(state: FamilyState, claim: Claim, heroId: string, today: Day, after: Instant): Tiding[] {
  const verdict = verdictOn(state, claim)
  const at = verdict?.at ?? claim.at
  if (at <= after || !isFor(state, claim, heroId) || !paidBy(state, claim, today).includes(heroId)) return []
  const quest = state.quest.get(claim.revision)
  return [{ id: claim.id, at, reward: rewardOf(state, claim), quest, note: verdict?.note ?? '' }]
}

const isGift = ({ source, amounts }: Grant): boolean =>
  source === 'gm' && Math.min(amounts.xp, amounts.gp, amounts.ap) >= 0

function payIn(state: FamilyState, claims: Claim[], today: Day, heroId: string): Tiding[] {
  const { upTo, awaited = [] } = seenBy(state, heroId)
  const isAwaited = new Set(awaited)
  return claims.flatMap((claim) =>
    claimTiding(state, claim, heroId, today, isAwaited.has(claim.id) ? 0 : upTo),
  )
}

const pastPay = memoOnPast(payIn)

/** All since the point up to which the hero has seen everything, and all that was awaited then. */
function recentTidings(state: FamilyState, heroId: string, today: Day): Tiding[] {
  const after = seenBy(state, heroId).upTo
  const gifts = [...state.grant.values()]
    .filter((grant) => grant.heroId === heroId && grant.at > after && isGift(grant))
    .map(({ id, at, amounts, reason }) => ({ id, at, reward: amounts, note: reason }))
  const pay = [
    ...pastPay(state, today, heroId),
    ...payIn(state, splitClaims(state, today).fresh, today, heroId),
  ]
  return [...pay, ...gifts].sort((one, other) => one.at - other.at)
}

export function newsOf(state: FamilyState, heroId: string, today: Day): News {
  const seen = seenBy(state, heroId)
  const level = levelOf(earningsOf(state, heroId, today).xp)
  return {
    tidings: recentTidings(state, heroId, today).filter(({ id }) => !seen.ids.includes(id)),
    newLevel: level > seen.level ? level : null,
  }
}

export const hasNews = ({ tidings, newLevel }: News): boolean => tidings.length > 0 || newLevel !== null

/** The claims that another device may have approved already, unknown to this one. */
function unpaidClaims(state: FamilyState, heroId: string, now: Now): Claim[] {
  return [...state.claim.values()].filter((claim) => {
    const verdict = verdictOn(state, claim)
    if (verdict?.answer === 'approved' || !isFor(state, claim, heroId)) return false
    return verdict ? verdict.at > now.at - SECOND_OPINIONS : statusOf(state, claim, now.day) === 'waiting'
  })
}

/** Marks only what the celebration showed, so news that arrives during it gets its own. */
export const markNewsSeen = heroAction<ByHero & { ids: string[]; level: number | null }>(
  (state, { heroId, ids, level }, condition, { now }) => {
    const seen = seenBy(state, heroId)
    const recent = recentTidings(state, heroId, now.day)
    const isShown = ({ id }: Tiding): boolean => ids.includes(id) || seen.ids.includes(id)
    const firstUnseen = recent.find((tiding) => !isShown(tiding))?.at ?? Infinity
    const upTo = Math.max(seen.upTo, Math.min(now.at - STRAGGLERS, firstUnseen - 1))
    const kept = recent.filter((tiding) => tiding.at > upTo && isShown(tiding)).map(({ id }) => id)
    const late = recent.filter((tiding) => tiding.at <= upTo && !isShown(tiding))
    const awaited = [...unpaidClaims(state, heroId, now), ...late].map(({ id }) => id).sort()
    const shownLevel = Math.min(level ?? 1, condition.level)
    return done([put({ ...seen, upTo, ids: kept, awaited, level: Math.max(seen.level, shownLevel) })])
  },
)
