import type { Claim, Quest } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import { activeHeroes } from '../hero/roster'
import { compareText } from '../lists'
import { paidBy } from '../quests/ledger'
import { thisWeek } from './weeks'

/** A paid claim, and the heroes whom it paid. */
export interface Win {
  claim: Claim
  quest: Quest
  heroIds: string[]
}

/** Oldest first. History must be open from `first` on. */
export function winsSince(state: FamilyState, first: Day, today: Day): Win[] {
  return [...state.claim.values()]
    .filter(({ day }) => day >= first)
    .sort((one, other) => one.at - other.at || compareText(one.id, other.id))
    .flatMap((claim) => {
      const quest = state.quest.get(claim.revision)
      const heroIds = paidBy(state, claim, today)
      return quest && heroIds.length > 0 ? [{ claim, quest, heroIds }] : []
    })
}

export interface Rank {
  heroId: string
  /** Heroes with as many wins share a place. */
  place: number
  wins: number
}

/** Empty unless the Game Master has turned ranking on. A hero with no win yet is left out, not put last. */
export function rankingOf(state: FamilyState, today: Day): Rank[] {
  if (!state.family.get('family')?.ranking) return []
  const wins = winsSince(state, thisWeek(state, today).first, today)
  const counted = activeHeroes(state)
    .map(({ id }) => ({ heroId: id, wins: wins.filter(({ heroIds }) => heroIds.includes(id)).length }))
    .filter((each) => each.wins > 0)
    .sort((one, other) => other.wins - one.wins)
  return counted.map((each) => ({ ...each, place: counted.findIndex(({ wins }) => wins === each.wins) + 1 }))
}
