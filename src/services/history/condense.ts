import { filingDay } from '@/model/documents'
import type { Saved, Summary } from '@/model/rows'
import { type FamilyState, rowsOf, stateOf } from '@/model/state'
import type { Day } from '@/model/terms'
import { streakOf } from '../hero/streak'
import { allHeroes } from '../hero/roster'
import { earningsOf } from '../quests/ledger'
import { minus, NO_REWARD } from '../quests/rewards'
import { carriedRows, claimsOpenToRivals } from './carried'
import { talliesBeyond } from './tallies'

/** The rows that a summary through this day leaves as they are: live ones, and later history. */
export function rowsAfter(state: FamilyState, through: Day): Saved[] {
  return rowsOf(state).filter((row) => row.kind !== 'summary' && (filingDay(row) ?? '~') > through)
}

/** A summary that, beside the `kept` rows, gives every hero the balance and streak that `state` does. */
export function summaryBeside(state: FamilyState, kept: Saved[], through: Day, today: Day): Summary {
  const byHero = <Value>(valueOf: (heroId: string) => Value): Record<string, Value> =>
    Object.fromEntries(allHeroes(state).map(({ id }) => [id, valueOf(id)]))
  const whole = byHero((heroId) => earningsOf(state, heroId, today))
  const rest = stateOf(kept)
  return {
    kind: 'summary',
    id: 'summary',
    through,
    totals: byHero((heroId) => minus(whole[heroId] ?? NO_REWARD, earningsOf(rest, heroId, today))),
    streaks: byHero((heroId) => streakOf(state, heroId, today, through)),
    tallies: talliesBeyond(state, rest, today),
    carried: [],
    covers: '',
  }
}

/**
 * Sums history up to the end of `through`, so that it can stay closed. For later days, the rules give
 * the same answers from the summary and its carried rows as from all the rows that it stands for.
 */
export function summarise(state: FamilyState, through: Day, today: Day): Summary & { carried: Saved[] } {
  const carried = carriedRows(state, through, today, claimsOpenToRivals(state, through))
  return { ...summaryBeside(state, [...rowsAfter(state, through), ...carried], through, today), carried }
}
