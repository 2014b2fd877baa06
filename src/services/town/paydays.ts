import type { Rate, Terms } from '@/model/money'
import type { Row } from '@/model/rows'
import { applyChanges, type Change, type FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import { addDays, daysFrom, earlierOf } from '../calendar/days'
import { weekOf } from '../calendar/familyCalendar'
import { isArchivedOn } from '../calendar/presence'
import { percentOf } from '../hero/levels'
import { greatest } from '../lists'
import { type Now, put } from '../outcome'
import { defineTally, keepingLastDays } from '../tally'
import { lowestSavings } from './interest'
import { balanceOf, savingsOf } from './purse'
import { accountsOf, NO_TERMS, termsOf, termsOn } from './terms'

/** The weeks that have had their payday. Only the last one matters. */
export const PAYDAYS = defineTally({
  name: 'paydays',
  reads: ['payday'],
  count: (state, add) => state.payday.forEach(({ heroId, week }) => add(heroId, week, 1)),
  prune: keepingLastDays(1),
})

export const weekId = (heroId: string, week: Day): string => `${heroId}/${week}`

/** Those that held at a week's end, or hold today. A whole week in the archive has none. */
function termsOfWeek(state: FamilyState, heroId: string, week: Day, today: Day): Terms {
  const hero = state.hero.get(heroId)
  const days = daysFrom(week, earlierOf(addDays(week, 6), today))
  const wasThere = days.some(
    (day) => !isArchivedOn(hero, day) || hero?.archived.some(({ from }) => from === day),
  )
  return wasThere ? termsOn(state, heroId, days.at(-1) ?? week) : NO_TERMS
}

/** A week's allowance, and the `percent` of interest for the week before it. */
export interface WeekDue {
  week: Day
  allowance: number
  share: number
  percent: number
}

/** Every week since the last payday, up to this one, so a forgotten payday loses nothing. */
export function weeksDue(state: FamilyState, heroId: string, today: Day): WeekDue[] {
  const opened = accountsOf(state, heroId).at(-1)?.from
  if (opened === undefined) return []
  // After a change of the week's first day, the next week is the first that starts seven days on or later.
  const after = (week: Day): Day => weekOf(state, addDays(week, 13))
  const paid = Object.entries(PAYDAYS.of(state, heroId, today)).filter(([, count]) => count > 0)
  const last = greatest(paid, ([week]) => week)?.[0]
  const due: WeekDue[] = []
  for (let week = last ? after(last) : weekOf(state, opened); week <= today; week = after(week)) {
    const { allowance, share } = termsOfWeek(state, heroId, week, today)
    const percent = termsOfWeek(state, heroId, addDays(week, -7), today).interest
    if (allowance + percent > 0) due.push({ week, allowance, share, percent })
  }
  return due
}

/** The day from which history must be open for a payday's interest to be right. */
export function paydayReach(state: FamilyState, heroId: string, today: Day): Day | null {
  const first = weeksDue(state, heroId, today).find(({ percent }) => percent > 0)
  return first ? addDays(first.week, -7) : null
}

/** Part of a minor unit is not paid. */
export const moneyFor = (gp: number, rate: Rate): number => Math.floor((gp * rate.minor) / rate.gp)

export interface PaydayQuote {
  /** This week's first day. */
  week: Day
  /** What recording it would add, oldest week first. */
  credits: Row<'payday'>[]
  changes: Change[]
  /** Once those are added. */
  purse: number
  savings: number
  rate: Rate | null
  /** This week's, if it has been made. */
  payout?: Row<'payout'>
}

export function quotePayday(state: FamilyState, heroId: string, now: Now): PaydayQuote {
  const credits: Row<'payday'>[] = []
  const changes: Change[] = []
  let after = state
  for (const { week, allowance, share, percent } of weeksDue(state, heroId, now.day)) {
    const weekBefore = addDays(week, -7)
    const lowest = percent > 0 ? lowestSavings(after, heroId, weekBefore, now.day) : 0
    const interest = lowest > 0 ? percentOf(lowest, percent) : 0
    const row = {
      kind: 'payday',
      id: weekId(heroId, week),
      heroId,
      week,
      allowance,
      share,
      interest,
      ...now,
    } as const
    // Naming the week before opens its month, and the action then runs again on whole history.
    const change = put(row, percent > 0 ? weekBefore : undefined)
    credits.push(row)
    changes.push(change)
    after = applyChanges(after, [change], '')
  }
  const week = weekOf(state, now.day)
  return {
    week,
    credits,
    changes,
    purse: balanceOf(after, heroId, now.day).gp,
    savings: savingsOf(after, heroId, now.day),
    rate: termsOf(state, heroId).rate,
    payout: state.payout.get(weekId(heroId, week)),
  }
}
