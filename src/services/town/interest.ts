import type { FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import { addDays } from '../calendar/days'
import { compareText } from '../lists'
import type { Movement } from './dealings'
import { movementsOf } from './movements'
import { GOLD, wholeGp } from './purse'

/**
 * A payday counts by its week, so it makes no difference when a parent got round to it. The interest of
 * the week before is there as the week starts, and the allowance comes during it.
 */
function countsFrom({ type, row, day }: Movement): string {
  if (row.kind !== 'payday') return `${day}+`
  return type === 'interest' ? row.week : `${row.week}+`
}

/** The least that was in savings in the seven days from `week`. History must be open from then on. */
export function lowestSavings(state: FamilyState, heroId: string, week: Day, today: Day): number {
  const { savings = 0, share = 0 } = GOLD.of(state, heroId, today)
  const since = movementsOf(state, heroId, today)
    .filter((each) => countsFrom(each) > week)
    .sort((one, other) => compareText(countsFrom(one), countsFrom(other)))
  const hundredths = (each: Movement): number => each.savings * 100 + each.share
  let balance = since.reduce((left, each) => left - hundredths(each), savings * 100 + share)
  let lowest = balance
  for (const each of since.filter((move) => countsFrom(move) < addDays(week, 7))) {
    balance += hundredths(each)
    lowest = Math.min(lowest, balance)
  }
  return Math.max(0, wholeGp(lowest))
}
