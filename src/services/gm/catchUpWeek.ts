import type { FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import { addDays, laterOf } from '../calendar/days'
import { groupBy } from '../lists'
import { statusOf } from '../quests/claimFacts'
import type { DutyResult } from '../quests/dayResults'
import { standingOf } from '../quests/duties'
import { occurrenceKey } from '../quests/keys'
import { type CatchUpGrid, type Cell, earliestCatchUpDay } from './catchUp'

export type GridCell = DutyResult & Cell

/** Seven days that end today, or so many weeks before. The earliest stops where catching up does. */
export function catchUpWeek(
  state: FamilyState,
  today: Day,
  weeksBack: number,
): { first: Day; last: Day; hasEarlier: boolean } {
  const earliest = earliestCatchUpDay(today)
  const first = laterOf(earliest, addDays(today, -6 - 7 * weeksBack))
  const foundedOn = state.family.get('family')?.foundedOn ?? today
  return { first, last: addDays(first, 6), hasEarlier: first > laterOf(earliest, foundedOn) }
}

export const cellsOf = ({ rows }: CatchUpGrid): GridCell[] =>
  rows.flatMap(({ cells }) => cells.filter((cell) => cell !== null))

export const breaksStreak = ({ result }: GridCell): boolean => result === 'missed' || result === 'late'

/** A late one is claimed already, so it can only be forgiven. */
export const canMarkDone = ({ result }: GridCell): boolean => result === 'missed' || result === 'open'

export const isUnsettled = (cell: GridCell): boolean => breaksStreak(cell) || canMarkDone(cell)

/** The claim by which the Game Master marked this cell done, if that is how it came to be done. */
export function markedClaimId(state: FamilyState, cell: GridCell, today: Day): string | undefined {
  const { own } = standingOf(state, cell.quest, cell.occurrence, cell.heroId, today)
  return cell.result === 'done' && own?.via === 'gm' ? own.id : undefined
}

/** It counts as done for the streak, but its claim has not been judged or paid yet. */
export function isWaiting(state: FamilyState, cell: GridCell, today: Day): boolean {
  const { own } = standingOf(state, cell.quest, cell.occurrence, cell.heroId, today)
  return cell.result === 'done' && !!own && statusOf(state, own, today) === 'waiting'
}

/** How many First come occurrences would pay more than one hero if these cells were marked done. */
export function firstComesPaidTwice(cells: GridCell[]): number {
  const firstComes = cells.filter(({ quest }) => quest.sharing === 'first-come')
  const heroesOn = groupBy(firstComes, ({ occurrence }) => occurrenceKey(occurrence))
  return [...heroesOn.values()].filter((heroes) => heroes.length > 1).length
}
