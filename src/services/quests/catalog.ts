import type { Quest } from '@/model/rows'
import type { FamilyState, Table } from '@/model/state'
import type { Day } from '@/model/terms'
import { inForceOn, newestFirst } from '../calendar/revisions'
import { groupBy } from '../lists'
import { memoOn } from '../memo'

const byQuest = memoOn((table: Table<'quest'>): Map<string, Quest[]> =>
  groupBy([...table.values()].sort(newestFirst), (revision) => revision.questId),
)

const byFirstDay = memoOn((table: Table<'quest'>): Map<string, Quest[]> =>
  groupBy(table.values(), (revision) => revision.from),
)

/** The ids of the quests that were made, edited or archived on a day. */
export const questsRevisedOn = (state: FamilyState, day: Day): string[] => [
  ...new Set(
    byFirstDay(state.quest)
      .get(day)
      ?.map(({ questId }) => questId),
  ),
]

/** Newest first. */
export const revisionsOf = (state: FamilyState, questId: string): Quest[] =>
  byQuest(state.quest).get(questId) ?? []

export const latestQuest = (state: FamilyState, questId: string): Quest | undefined =>
  revisionsOf(state, questId)[0]

/** The latest revision of every quest, archived or not. */
export const allQuests = (state: FamilyState): Quest[] =>
  [...byQuest(state.quest).values()].flatMap((revisions) => revisions.slice(0, 1))

/** The quest as it stood on a day, unless it was archived or not yet made. */
export function questOn(state: FamilyState, questId: string, day: Day): Quest | undefined {
  const revision = inForceOn(revisionsOf(state, questId), day)
  return revision?.archived ? undefined : revision
}

export function questsOfHeroOn(state: FamilyState, heroId: string, day: Day): Quest[] {
  const quests: Quest[] = []
  for (const revisions of byQuest(state.quest).values()) {
    const quest = inForceOn(revisions, day)
    if (quest && !quest.archived && quest.heroIds.includes(heroId)) quests.push(quest)
  }
  return quests
}
