import type { Away } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import { type Day, DAY_PARTS, LIMITS } from '@/model/terms'
import { addDays } from '../calendar/days'
import { compareText } from '../lists'
import { type Action, done, drop, put, refuse, refuseFields } from '../outcome'
import { checkDay, checkLastDay, checkLength, checkWhole, type FieldProblem, problemIf } from '../problems'

export type AwayPlan = Omit<Away, 'kind' | 'id'>

const MOST_DAYS_BACK = 366

/** Days away shrink "N times a week", so they reach back to the start of their week. */
const reachOf = (day: Day): Day => addDays(day, -6)

export function checkAway(
  { heroIds, from, to, parts, pattern, label }: AwayPlan,
  today: Day,
): FieldProblem[] {
  const badFrom = checkDay('from', from)
  return [
    ...problemIf(heroIds?.length === 0, 'heroIds', 'pick-one'),
    ...badFrom,
    ...problemIf(badFrom.length === 0 && from < addDays(today, -MOST_DAYS_BACK), 'from', 'too-early'),
    ...checkLastDay('to', to, from),
    ...problemIf(parts.length === 0, 'parts', 'pick-one'),
    ...problemIf(pattern?.weekdays.length === 0, 'pattern.weekdays', 'pick-one'),
    ...(pattern ? checkWhole('pattern.everyWeeks', pattern.everyWeeks, 1, 52) : []),
    ...checkLength('label', label, LIMITS.title),
  ]
}

/** Days can be marked afterwards, which mends the streak. */
export const markAway: Action<AwayPlan> = (_, plan, { now, newId }) => {
  const problems = checkAway(plan, now.day)
  if (problems.length > 0) return refuseFields(problems)
  const id = newId()
  return done(
    [put({ ...plan, kind: 'away', id, label: plan.label.trim() }, reachOf(plan.from))],
    [{ type: 'saved', id }],
  )
}

export const sickDayId = (heroId: string, day: Day): string => `sick/${heroId}/${day}`

/** "Sick today", in one tap. Its id comes from the day, so two taps make one. */
export const markSickToday: Action<{ heroId: string; label: string }> = (
  state,
  { heroId, label },
  { now },
) => {
  if (!state.hero.has(heroId)) return refuse('no-such-hero')
  const id = sickDayId(heroId, now.day)
  const parts = [...DAY_PARTS]
  const away: Away = {
    kind: 'away',
    id,
    heroIds: [heroId],
    from: now.day,
    to: now.day,
    parts,
    pattern: null,
    label,
  }
  return done([put(away, reachOf(now.day))], [{ type: 'saved', id }])
}

/** Stops it from today on. The days that have passed stay away. */
export const endAway: Action<{ awayId: string }> = (state, { awayId }, { now }) => {
  const away = state.away.get(awayId)
  if (!away) return refuse('no-such-row')
  if (away.to !== null && away.to < now.day) return done()
  const ended = away.from >= now.day ? drop : put
  return done([ended({ ...away, to: addDays(now.day, -1) }, reachOf(now.day))])
}

/** Removes it altogether, as for one entered by mistake. Its past days count again. */
export const removeAway: Action<{ awayId: string }> = (state, { awayId }) => {
  const away = state.away.get(awayId)
  return away ? done([drop(away, reachOf(away.from))]) : refuse('no-such-row')
}

/** Those that are to come, are on, or ended within the catch-up days; soonest first. */
export function recentAways(state: FamilyState, today: Day): Away[] {
  const since = addDays(today, -LIMITS.daysBack)
  return [...state.away.values()]
    .filter(({ to }) => to === null || to >= since)
    .sort((one, other) => compareText(one.from, other.from) || compareText(one.id, other.id))
}
