import type { Occurrence } from '@/model/quest'
import type { Claim, Verdict } from '@/model/rows'
import type { FamilyState, Table } from '@/model/state'
import type { Day } from '@/model/terms'
import { addDays } from '../calendar/days'
import { compareText, groupBy, reusing } from '../lists'
import { memoOn } from '../memo'
import { revisionsOf } from './catalog'
import { isTrusted } from './trust'

/** A new claim leaves every other quest's list, and so its index by day, as it was. */
const listStarting = new WeakMap<Claim, Claim[]>()

const byQuest = memoOn((table: Table<'claim'>): Map<string, Claim[]> => {
  const lists = groupBy<Claim>(table.values(), (claim) => claim.occurrence.questId)
  for (const [questId, list] of lists) {
    const first = list[0] as Claim
    const kept = reusing(listStarting.get(first), list)
    listStarting.set(first, kept)
    lists.set(questId, kept)
  }
  return lists
})

const byDay = memoOn((claims: Claim[]): Map<string, Claim[]> =>
  groupBy(claims, (claim) => claim.occurrence.day),
)

const NONE: Claim[] = []

export const claimsOfQuest = (state: FamilyState, questId: string): Claim[] =>
  byQuest(state.claim).get(questId) ?? NONE

/** Every hero's claims on one occurrence, in the same order on every device. */
export function claimsOn(state: FamilyState, { questId, day, slot }: Occurrence): Claim[] {
  const claims = byDay(claimsOfQuest(state, questId)).get(day) ?? NONE
  return claims
    .filter((claim) => claim.occurrence.slot === slot)
    .sort((one, other) => one.attempt - other.attempt || compareText(one.id, other.id))
}

export function verdictOn(state: FamilyState, claim: Claim): Verdict | undefined {
  const verdict = state.verdict.get(claim.id)
  return verdict?.answer === 'undone' ? undefined : verdict
}

export const isSentBack = (state: FamilyState, claim: Claim): boolean =>
  verdictOn(state, claim)?.answer === 'sent-back'

/** A send-back keeps its quest on the board until the end of the day after it. */
export const canStillRedo = (verdict: Verdict, today: Day): boolean =>
  verdict.answer === 'sent-back' && today <= addDays(verdict.day, 1)

/** Waiting or paid. An approval outweighs a take-back that was made apart from it. */
export function stands(state: FamilyState, claim: Claim): boolean {
  const verdict = verdictOn(state, claim)
  if (verdict) return verdict.answer === 'approved'
  if (claim.takenBack) return false
  // An undone send-back leaves a claim that a later attempt has since replaced.
  return !state.verdict.has(claim.id) || !isReplaced(state, claim)
}

function isReplaced(state: FamilyState, claim: Claim): boolean {
  return claimsOn(state, claim.occurrence).some(
    (other) => other.heroId === claim.heroId && other.attempt > claim.attempt && !other.takenBack,
  )
}

/** The heroes whom a claim pays: its maker and, on a Team quest, each teammate who ticked a chore. */
export function payeesOf(state: FamilyState, claim: Claim): string[] {
  const quest = state.quest.get(claim.revision)
  if (quest?.sharing !== 'team') return [claim.heroId]
  const helpers = quest.heroIds.filter((id) => id !== claim.heroId && claim.ticked[id]?.length)
  return [claim.heroId, ...helpers]
}

export const isFor = (state: FamilyState, claim: Claim, heroId: string): boolean =>
  claim.heroId === heroId || payeesOf(state, claim).includes(heroId)

function isMeantForOne(state: FamilyState, claim: Claim): boolean {
  const sharing = state.quest.get(claim.revision)?.sharing
  return claim.via !== 'gm' && (sharing === 'first-come' || sharing === 'turns')
}

/**
 * Other heroes' claims on an occurrence that only one of them was meant to take. One that the Game
 * Master made or allowed afterwards is no rival, or it would take back pay already given.
 */
export function rivalsOf(state: FamilyState, claim: Claim): Claim[] {
  if (!isMeantForOne(state, claim)) return NONE
  return claimsOn(state, claim.occurrence).filter(
    (other) =>
      other.heroId !== claim.heroId &&
      !other.takenBack &&
      (other.at < claim.at || isMeantForOne(state, other)),
  )
}

/** Why a claim needs the Game Master's eye, whatever its quest says. */
export type ClaimFlag = 'clock-behind' | 'clock-ahead' | 'out-of-date' | 'contested'

export function flagsOf(state: FamilyState, claim: Claim, today: Day): ClaimFlag[] {
  const flags: ClaimFlag[] = []
  if (claim.via === 'gm') return flags
  if (claim.oddClock === 'behind') flags.push('clock-behind')
  if (claim.oddClock === 'ahead' || claim.madeOn > today) flags.push('clock-ahead')
  if (citesOldRevision(state, claim)) flags.push('out-of-date')
  if (rivalsOf(state, claim).length > 0) flags.push('contested')
  return flags
}

function citesOldRevision(state: FamilyState, claim: Claim): boolean {
  const cited = state.quest.get(claim.revision)
  if (cited?.questId !== claim.occurrence.questId) return true
  return revisionsOf(state, cited.questId).some(
    (later) => later.number > cited.number && later.from <= claim.madeOn && later.at < claim.at,
  )
}

export type ClaimStatus = 'waiting' | 'paid' | 'sent-back' | 'taken-back'

export function statusOf(state: FamilyState, claim: Claim, today: Day): ClaimStatus {
  const verdict = verdictOn(state, claim)
  if (verdict) return verdict.answer === 'approved' ? 'paid' : 'sent-back'
  if (!stands(state, claim)) return 'taken-back'
  const paysAtOnce =
    (state.quest.get(claim.revision)?.needsApproval === false || isTrusted(state, claim)) &&
    !claim.afterSendBack &&
    flagsOf(state, claim, today).length === 0
  return paysAtOnce ? 'paid' : 'waiting'
}
