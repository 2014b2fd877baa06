import type { Quest } from '@/model/rows'
import type { Change, FamilyState } from '@/model/state'
import type { Stars } from '@/model/terms'
import { type Now, put } from '../outcome'
import { claimsOfQuest, isFor, stands } from '../quests/claimFacts'

const MOST_GRUDGES = 3

/** A claim made since the last mark clears them all, whichever device or sibling it came from. */
export function grudgesOf(state: FamilyState, heroId: string, quest: Quest): number {
  const grudge = state.grudge.get(`${quest.questId}/${heroId}`)
  if (!grudge) return 0
  const cleared = claimsOfQuest(state, quest.questId).some(
    (claim) =>
      claim.at >= grudge.at &&
      (quest.sharing !== 'each' || isFor(state, claim, heroId)) &&
      stands(state, claim),
  )
  return cleared ? 0 : grudge.marks
}

export function addGrudge(
  state: FamilyState,
  heroId: string,
  quest: Quest,
  now: Now,
): { change: Change; marks: number } {
  const { questId } = quest
  const marks = Math.min(MOST_GRUDGES, grudgesOf(state, heroId, quest) + 1)
  return {
    marks,
    change: put({ kind: 'grudge', id: `${questId}/${heroId}`, heroId, questId, marks, at: now.at }),
  }
}

export function attackOf(stars: Stars, grudges: number): number {
  const base = 4 + 2 * stars
  return base + Math.floor((base * grudges) / 4)
}
