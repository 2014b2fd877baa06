import { LIBRARY, type LibraryGroup, type StarterQuest } from '@/content/library'
import type { QuestPlan } from '@/model/quest'
import type { Quest } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import { saveQuest } from '../gm/compendium'
import type { Action } from '../outcome'
import { allQuests } from '../quests/catalog'
import { starterPlan, suitsAge, type Wording } from '../setup/starters'
import { addingFrom } from './joining'
import { matchesSearch } from './listing'

/** A starter quest, as it stands for the chosen heroes. */
export interface LibraryEntry {
  starter: StarterQuest
  /** What those heroes would get: the family's own version, where it has one. */
  plan: QuestPlan
  owned?: Quest
  /** The chosen heroes who don't have it yet. */
  newcomers: string[]
  canAdd: boolean
}

export interface LibraryFilter {
  group: LibraryGroup | 'all'
  /** `heroes` keeps what suits every chosen hero. */
  age: number | 'heroes' | 'any'
  search: string
}

export const LIBRARY_AGES = [4, 5, 6, 7, 8, 9, 10, 11, 12, 13]

/** A saved quest doesn't remember its starter, so the title tells. Heroes may each have their own of one title. */
function ownedAs(
  state: FamilyState,
  title: string,
  heroIds: string[],
): Pick<LibraryEntry, 'owned' | 'newcomers'> {
  const namesakes = allQuests(state).filter(
    (quest) => !quest.archived && quest.title.toLowerCase() === title.toLowerCase(),
  )
  return {
    owned: namesakes.find((quest) => heroIds.some((id) => quest.heroIds.includes(id))) ?? namesakes[0],
    newcomers: heroIds.filter((id) => !namesakes.some((quest) => quest.heroIds.includes(id))),
  }
}

export function libraryFor(state: FamilyState, heroIds: string[], today: Day, word: Wording): LibraryEntry[] {
  return LIBRARY.map((starter) => {
    const fresh = starterPlan(starter, heroIds, today, word)
    const { owned, newcomers } = ownedAs(state, fresh.title, heroIds)
    return { starter, plan: owned ?? fresh, owned, newcomers, canAdd: !owned || newcomers.length > 0 }
  })
}

export function filterLibrary(
  entries: LibraryEntry[],
  filter: LibraryFilter,
  heroAges: number[],
): LibraryEntry[] {
  const ages = filter.age === 'heroes' ? heroAges : filter.age === 'any' ? [] : [filter.age]
  return entries.filter(
    ({ starter, plan }) =>
      (filter.group === 'all' || starter.group === filter.group) &&
      ages.every((age) => suitsAge(starter, age)) &&
      matchesSearch([plan.title, ...plan.chores.map((chore) => chore.title)], filter.search),
  )
}

export const addStarters: Action<{ plans: QuestPlan[]; heroIds: string[] }> = addingFrom<QuestPlan, Quest>({
  ownedAs: (state, { title }, heroIds) => ownedAs(state, title, heroIds),
  save: (state, plan, owned, context) => saveQuest(state, { questId: owned?.questId, plan }, context),
})
