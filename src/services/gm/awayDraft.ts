import type { Away } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import { type Day, DAY_PARTS, type DayPart, type Weekday, WEEKDAYS } from '@/model/terms'
import { addDays, daysFrom, earlierOf } from '../calendar/days'
import { awayCovers } from '../calendar/presence'
import { compareText } from '../lists'
import { type AwayPlan, recentAways } from './away'

export const AWAY_SPANS = ['day', 'range', 'pattern'] as const

/** The form's fields. Each keeps what was typed while another span is tried. */
export interface AwayDraft {
  everyone: boolean
  heroIds: string[]
  span: (typeof AWAY_SPANS)[number]
  from: string
  /** Empty for no last day, which only a pattern may have. */
  to: string
  parts: DayPart[]
  weekdays: Weekday[]
  everyWeeks: number
  label: string
}

export const blankAway = (today: Day): AwayDraft => ({
  everyone: true,
  heroIds: [],
  span: 'range',
  from: today,
  to: '',
  parts: [...DAY_PARTS],
  weekdays: [...WEEKDAYS],
  everyWeeks: 2,
  label: '',
})

export function planOfDraft({ span, from, to, everyWeeks, ...draft }: AwayDraft): AwayPlan {
  const weekdays = WEEKDAYS.filter((weekday) => draft.weekdays.includes(weekday))
  return {
    heroIds: draft.everyone ? null : [...draft.heroIds],
    from,
    to: { day: from, range: to, pattern: to || null }[span],
    parts: DAY_PARTS.filter((part) => draft.parts.includes(part)),
    pattern: span === 'pattern' ? { weekdays, everyWeeks } : null,
    label: draft.label,
  }
}

/** The first few unbroken runs of days that a plan covers, looking two years ahead of its start. */
export function firstRuns(plan: AwayPlan, most: number): { first: Day; last: Day }[] {
  const away: Away = { ...plan, kind: 'away', id: '', heroIds: null }
  const runs: { first: Day; last: Day }[] = []
  for (const day of daysFrom(plan.from, earlierOf(plan.to ?? '~', addDays(plan.from, 730)))) {
    if (!awayCovers(away, '', day)) continue
    const run = runs.at(-1)
    if (run?.last === addDays(day, -1)) run.last = day
    else runs.push({ first: day, last: day })
  }
  return runs.slice(0, most)
}

/** What is on or to come, soonest first; then what is over, latest first. Erased heroes' are left out. */
export function awayLists(state: FamilyState, today: Day): Record<'current' | 'recent' | 'older', Away[]> {
  const isKnown = ({ heroIds }: Away): boolean =>
    heroIds?.some((id) => state.hero.get(id)?.erased === false) ?? true
  const isOver = ({ to }: Away): boolean => to !== null && to < today
  const near = recentAways(state, today).filter(isKnown)
  const older = [...state.away.values()].filter((away) => isKnown(away) && !near.includes(away))
  return {
    current: near.filter((away) => !isOver(away)),
    recent: near.filter(isOver).reverse(),
    older: older.sort((one, other) => compareText(other.from, one.from)),
  }
}
