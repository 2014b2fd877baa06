import type { Streak } from '@/model/history'
import type { FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import { addDays, daysFrom, laterOf } from '../calendar/days'
import { greatest } from '../lists'
import { type DutyResult, resultsOn } from '../quests/dayResults'
import { summaryOf } from '../quests/ledger'
import { memoOnPast, splitClaims } from '../quests/pastClaims'

export const breaksStreak = ({ result, spared }: DutyResult): boolean =>
  !spared && (result === 'missed' || result === 'late')

/** A streak, and the last day that it has counted. */
type Counted = Streak & { through: Day }

function startOf(state: FamilyState, heroId: string, today: Day, through: Day): Counted {
  const starts = [summaryOf(state), ...state.opening.values()].filter((start) => start !== undefined)
  const start = greatest(
    starts.filter((each) => each.through <= through),
    (each) => each.through,
  )
  const founded = state.family.get('family')?.foundedOn ?? today
  return { current: 0, best: 0, ...start?.streaks[heroId], through: start?.through ?? addDays(founded, -1) }
}

function countOn(state: FamilyState, heroId: string, today: Day, from: Counted, through: Day): Counted {
  let { current, best } = from
  for (const day of daysFrom(addDays(from.through, 1), through)) {
    const due = resultsOn(state, heroId, day, today)
    const results = due.map(({ result }) => result)
    if (due.some(breaksStreak)) current = 0
    else if (results.includes('done') && !results.includes('open')) current++
    best = Math.max(best, current)
  }
  return { current, best, through: laterOf(from.through, through) }
}

const beforeToday = memoOnPast((state, _, today, heroId) =>
  countOn(state, heroId, today, startOf(state, heroId, today, today), addDays(today, -1)),
)

/**
 * Days in a row on which everything due was claimed, counted up to `through`. A day with nothing
 * due, and one that can still be finished, neither adds to it nor breaks it.
 */
export function streakOf(state: FamilyState, heroId: string, today: Day, through: Day = today): Streak {
  // With the clock set back, a claim on a later occurrence can count for an earlier day.
  const isPastApart =
    through >= addDays(today, -1) &&
    through <= today &&
    splitClaims(state, today).fresh.every(({ day }) => day >= today)
  const known = isPastApart && beforeToday(state, today, heroId)
  const from = known && known.through <= through ? known : startOf(state, heroId, today, through)
  const { current, best } = countOn(state, heroId, today, from, through)
  return { current, best }
}
