import type { Streak } from '@/model/history'
import type { FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import { addDays, daysFrom } from '../calendar/days'
import { greatest } from '../lists'
import { type DutyResult, resultsOn } from '../quests/dayResults'
import { summaryOf } from '../quests/ledger'

export const breaksStreak = ({ result, spared }: DutyResult): boolean =>
  !spared && (result === 'missed' || result === 'late')

/**
 * Days in a row on which everything due was claimed, counted up to `through`. A day with nothing
 * due, and one that can still be finished, neither adds to it nor breaks it.
 */
export function streakOf(state: FamilyState, heroId: string, today: Day, through: Day = today): Streak {
  const starts = [summaryOf(state), ...state.opening.values()].filter((start) => start !== undefined)
  const start = greatest(
    starts.filter((each) => each.through <= through),
    (each) => each.through,
  )
  let { current, best } = start?.streaks[heroId] ?? { current: 0, best: 0 }
  const first = start ? addDays(start.through, 1) : (state.family.get('family')?.foundedOn ?? today)
  for (const day of daysFrom(first, through)) {
    const due = resultsOn(state, heroId, day, today)
    const results = due.map(({ result }) => result)
    if (due.some(breaksStreak)) current = 0
    else if (results.includes('done') && !results.includes('open')) current++
    best = Math.max(best, current)
  }
  return { current, best }
}
