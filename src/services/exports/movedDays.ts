import type { Quest } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import { laterOf } from '../calendar/days'
import { groupBy } from '../lists'
import { dutiesOfQuest, standingOf } from '../quests/duties'
import { movesInForce } from '../quests/moves'

export interface Landing {
  /** The day that the schedule gives the occurrence. */
  from: Day
  on: Day
  heroIds: string[]
}

export interface MovedDays {
  /** The schedule's days whose occurrence the planner has moved, or handed over. */
  taken: Day[]
  /** Where each of those now falls from today on, and for whom. */
  landings: Landing[]
}

/** What the planner has made of a quest's days, for these heroes. */
export function movedDaysOf(state: FamilyState, quest: Quest, heroIds: string[], today: Day): MovedDays {
  const isOnce = quest.schedule.repeat.kind === 'once'
  // A one-off that is overdue stands under today, until it is done.
  const shown = (day: Day): Day => (isOnce ? laterOf(day, today) : day)
  const isDue = (heroId: string, from: Day, on: Day): boolean =>
    dutiesOfQuest(state, quest, heroId, on).some(({ occurrence, dueDay }) => {
      if (occurrence.day !== from || dueDay === null || shown(dueDay) !== on) return false
      const { own, taken } = standingOf(state, quest, occurrence, heroId, today)
      return !isOnce || !(own ?? taken)
    })
  const moves = heroIds.flatMap((heroId) => movesInForce(state, quest.questId, heroId))
  const byDay = groupBy(moves, ({ occurrence }) => occurrence.day)
  const landings = [...byDay].flatMap(([from, ofDay]) =>
    [...new Set([from, ...ofDay.map(({ to }) => to)].map(shown))]
      .filter((on) => on >= today)
      .map((on) => ({ from, on, heroIds: heroIds.filter((heroId) => isDue(heroId, from, on)) })),
  )
  return { taken: [...byDay.keys()], landings: landings.filter((each) => each.heroIds.length > 0) }
}
