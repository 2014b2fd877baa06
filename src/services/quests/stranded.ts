import { mayPlay, type Rights } from '@/model/rights'
import type { Claim, Quest } from '@/model/rows'
import type { Change, FamilyState } from '@/model/state'
import { isGone } from '../hero/roster'
import { type Action, done, put } from '../outcome'
import { questOn } from './catalog'

/** A claim that a device had not yet sent when the family, or its own place in it, was changed elsewhere. */
export interface StrandedClaim {
  claim: Claim
  /** As that device knew it, since the restored family may not. */
  quest: Pick<Quest, 'title' | 'picture' | 'reward'>
}

/** The claims with these ids, as they can be carried into another record. */
export function strandClaims(state: FamilyState, claimIds: readonly string[]): StrandedClaim[] {
  return claimIds.flatMap((id) => {
    const claim = state.claim.get(id)
    const quest = claim && state.quest.get(claim.revision)
    if (!claim || !quest || claim.takenBack || claim.via === 'gm') return []
    return [{ claim, quest: { title: quest.title, picture: quest.picture, reward: quest.reward } }]
  })
}

function refile(state: FamilyState, { claim, quest }: StrandedClaim): Change[] {
  const { id, heroId, occurrence, day } = claim
  const strayId = `${heroId}/${id}`
  if (state.claim.has(id) || state.stray.has(strayId)) return []
  const cited = state.quest.get(claim.revision) ?? questOn(state, occurrence.questId, day)
  if (cited?.heroIds.includes(heroId)) return [put({ ...claim, revision: cited.id })]
  return [put({ kind: 'stray', id: strayId, heroId, ...quest, day, answer: 'open' })]
}

export const canRefile = (state: FamilyState, rights: Rights, { claim }: StrandedClaim): boolean =>
  !isGone(state, claim.heroId) && mayPlay(rights, claim.heroId)

/** Each becomes a claim on its quest as the restored family has it, or a stray where that has no such quest. */
export const refileClaims: Action<{ stranded: StrandedClaim[]; rights: Rights }> = (
  state,
  { stranded, rights },
) => done(stranded.filter((each) => canRefile(state, rights, each)).flatMap((each) => refile(state, each)))
