import type { Reward } from '@/model/fields'
import type { Claim, Quest, Verdict } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import { addDays, daysBetween, daysFrom, MINUTE } from '../calendar/days'
import { calendarOn } from '../calendar/familyCalendar'
import { isPresent } from '../calendar/presence'
import { instantOf } from '../calendar/zone'
import { isGone } from '../hero/roster'
import { compareText, groupBy } from '../lists'
import {
  type ClaimFlag,
  type ClaimStatus,
  flagsOf,
  payeesOf,
  statusOf,
  verdictOn,
} from '../quests/claimFacts'
import { delaysOf, delaysOn } from '../quests/delays'
import { moveOf } from '../quests/moves'
import { occurrenceKey } from '../quests/keys'
import { rewardOf, settledAt } from '../quests/ledger'

/** A claim with all that the Game Master needs to judge it. */
export interface ClaimView {
  claim: Claim
  /** The revision that it cites. */
  quest: Quest
  status: ClaimStatus
  /** Missing while it waits, and for one that paid at once. */
  verdict?: Verdict
  reward: Reward
  payees: string[]
  flags: ClaimFlag[]
  /** The day on which it first fell due, or to which the Game Master or a Power moved it. */
  dueDay: Day
  late: boolean
  /** The length of its fight. */
  tookMinutes: number | null
}

function dueDayOf(state: FamilyState, { heroId, occurrence, day }: Claim): Day {
  const planned = moveOf(state, { heroId, occurrence })?.to ?? occurrence.day
  const delay = delaysOn(delaysOf(state, heroId, occurrence.questId, day), occurrence).at(-1)
  return delay && delay.to > planned ? delay.to : planned
}

/** Beyond this many days a claim is late, whoever was away. */
const LONGEST_AWAY = 366

function isLate(state: FamilyState, claim: Claim, quest: Quest, dueDay: Day): boolean {
  const { repeat } = quest.schedule
  if (repeat.kind === 'once' && !repeat.dated) return false
  if (daysBetween(dueDay, claim.day) > LONGEST_AWAY) return true
  const daysBefore = daysFrom(dueDay, addDays(claim.day, -1))
  if (daysBefore.some((day) => isPresent(state, claim.heroId, day, quest.part))) return true
  if (quest.dueTime === null || claim.via === 'gm' || claim.afterSendBack || claim.day < dueDay) return false
  return claim.at >= instantOf(claim.day, quest.dueTime, calendarOn(state, claim.day)) + MINUTE
}

export function viewClaim(state: FamilyState, claim: Claim, today: Day): ClaimView | undefined {
  const quest = state.quest.get(claim.revision)
  if (!quest) return undefined
  const dueDay = dueDayOf(state, claim)
  return {
    claim,
    quest,
    status: statusOf(state, claim, today),
    verdict: verdictOn(state, claim),
    reward: rewardOf(state, claim),
    payees: payeesOf(state, claim),
    flags: flagsOf(state, claim, today),
    dueDay,
    late: isLate(state, claim, quest, dueDay),
    tookMinutes:
      claim.startedAt === null ? null : Math.max(1, Math.round((claim.at - claim.startedAt) / MINUTE)),
  }
}

export const paysSomeone = (state: FamilyState, claim: Claim): boolean =>
  payeesOf(state, claim).some((heroId) => !isGone(state, heroId))

const oldestFirst = (one: Claim, other: Claim): number => one.at - other.at || compareText(one.id, other.id)

/** Oldest first, with rival claims on one occurrence side by side. One can arrive after its hero is erased. */
export function waitingClaims(state: FamilyState, today: Day): ClaimView[] {
  const waiting = [...state.claim.values()].filter(
    (claim) => statusOf(state, claim, today) === 'waiting' && paysSomeone(state, claim),
  )
  const together = groupBy(waiting.sort(oldestFirst), (claim) =>
    state.quest.get(claim.revision)?.sharing === 'each' ? claim.id : occurrenceKey(claim.occurrence),
  )
  return [...together.values()].flat().flatMap((claim) => viewClaim(state, claim, today) ?? [])
}

/** Claims that were judged or paid at once, latest first, out of the history that is open. */
export function settledClaims(state: FamilyState, today: Day, most: number, heroId?: string): ClaimView[] {
  return [...state.claim.values()]
    .filter((claim) => heroId === undefined || payeesOf(state, claim).includes(heroId))
    .filter((claim) => ['paid', 'sent-back'].includes(statusOf(state, claim, today)))
    .sort((one, other) => settledAt(state, other) - settledAt(state, one) || compareText(one.id, other.id))
    .slice(0, most)
    .flatMap((claim) => viewClaim(state, claim, today) ?? [])
}
