import type { Rate } from '@/model/money'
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
import { accountsOf, termsOf, termsOn } from './terms'

/** The weeks that have had their payday. Only the last one matters. */
export const PAYDAYS = defineTally({
  name: 'paydays',
  reads: ['payday'],
  count: (state, add) => state.payday.forEach(({ heroId, week }) => add(heroId, week, 1)),
  prune: keepingLastDays(1),
})

export const weekId = (heroId: string, week: Day): string => `${heroId}/${week}`

/** A week that a hero is owed for, on the terms that held at its end, or hold today. */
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
  // After a change of the week's first day, the next week is the one that starts nearest to seven days on.
  const after = (week: Day): Day => weekOf(state, addDays(week, 10))
  const paid = Object.entries(PAYDAYS.of(state, heroId, today)).filter(([, count]) => count > 0)
  const last = greatest(paid, ([week]) => week)?.[0]
  const due: WeekDue[] = []
  for (let week = last ? after(last) : weekOf(state, opened); week <= today; week = after(week)) {
    const end = earlierOf(addDays(week, 6), today)
    const { allowance, share, interest: percent } = termsOn(state, heroId, end)
    const wasThere = daysFrom(week, end).some((day) => !isArchivedOn(state.hero.get(heroId), day))
    if (wasThere && allowance + percent > 0) due.push({ week, allowance, share, percent })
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
