import type { Pair } from '@/model/depths/fields'
import type { Run } from '@/model/depths/run'
import { chanceOf } from '../hash'

/** Each call rolls one D6. */
export type Die = () => number

/** A run's own die. It counts its rolls in the run, so a reload never rerolls. */
export const dieOf =
  (run: Pick<Run, 'seed' | 'rolls'>): Die =>
  () =>
    1 + Math.floor(6 * chanceOf(run.rolls++, run.seed))

export const twoD6 = (die: Die): number => die() + die()
export const d66 = (die: Die): Pair => [die(), die()]

/** A D66's place in a table of 36: the primary die counts the tens. */
export const placeOfPair = ([primary, secondary]: Pair): number => (primary - 1) * 6 + secondary - 1

export const pairText = ([primary, secondary]: Pair): string => `${primary}-${secondary}`

/** The row for a roll, in a table that starts at `lowest`. A modified roll clamps to the table's ends. */
export function rowFor<Row>(table: readonly Row[], roll: number, lowest: number): Row {
  const row = table[Math.max(0, Math.min(table.length - 1, roll - lowest))]
  if (row === undefined) throw new Error('A table has no rows')
  return row
}
