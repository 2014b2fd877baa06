import type { Counts, Tallies } from '@/model/history'
import type { Summary } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import { FAME_TALLIES } from '../fame/history'
import { allHeroes } from '../hero/roster'
import { PACK } from '../items/pack'
import { POWER_TALLIES } from '../powers/history'
import type { Tally } from '../tally'
import { PAYDAYS } from '../town/paydays'
import { GOLD } from '../town/purse'
import { SALES } from '../town/treats'

export const TALLIES: Tally[] = [PACK, GOLD, SALES, PAYDAYS, ...POWER_TALLIES, ...FAME_TALLIES]

/** A summary from before a tally was added doesn't hold it, and must be made again. */
export const hasEveryTally = (summary: Summary): boolean =>
  TALLIES.every(({ name }) => summary.tallies?.[name])

function difference(whole: Counts, part: Counts): Counts {
  const keys = [...new Set([...Object.keys(whole), ...Object.keys(part)])]
  return Object.fromEntries(
    keys.map((key) => [key, (whole[key] ?? 0) - (part[key] ?? 0)]).filter(([, amount]) => amount !== 0),
  )
}

/** What must be added to the counts of `part` to give those of `whole`. */
export function talliesBeyond(whole: FamilyState, part: FamilyState, today: Day): Tallies {
  const byHero = ({ of, prune }: Tally): Record<string, Counts> =>
    Object.fromEntries(
      allHeroes(whole).map(({ id }) => [id, prune(difference(of(whole, id, today), of(part, id, today)))]),
    )
  return Object.fromEntries(TALLIES.map((tally) => [tally.name, byHero(tally)]))
}
