import type { Row } from '@/model/rows'
import type { Change, FamilyState, Table } from '@/model/state'
import type { Day } from '@/model/terms'
import { groupBy } from '../../lists'
import { memoOn } from '../../memo'
import { put } from '../../outcome'

/** All of a hero's devices together, with the names that this version doesn't know. */
export interface Ledger {
  /** Below 0 where two devices spent the same thing apart. */
  goods: Map<string, number>
  forgiven: Map<string, number>
  met: Set<string>
  spells: Set<string>
  marks: Map<string, number>
  usedOn: Map<string, Day>
}

/** What one move adds to a ledger. `goods` are differences. */
export type Entry = Pick<Row<'valeLedger'>, 'goods' | 'met' | 'spells' | 'marks' | 'usedOn'>

function mostOf<Value extends number | string>(records: Record<string, Value>[]): Map<string, Value> {
  const most = new Map<string, Value>()
  for (const [key, value] of records.flatMap((record) => Object.entries(record))) {
    if (value >= (most.get(key) ?? value)) most.set(key, value)
  }
  return most
}

function sumOf(records: Record<string, number>[]): Map<string, number> {
  const sums = new Map<string, number>()
  for (const [key, count] of records.flatMap((record) => Object.entries(record))) {
    sums.set(key, (sums.get(key) ?? 0) + count)
  }
  return sums
}

function merged(rows: Row<'valeLedger'>[]): Ledger {
  const forgiven = mostOf(rows.map((row) => row.forgiven ?? {}))
  return {
    goods: sumOf([...rows.map((row) => row.goods), Object.fromEntries(forgiven)]),
    forgiven,
    met: new Set(rows.flatMap((row) => row.met)),
    spells: new Set(rows.flatMap((row) => row.spells)),
    marks: mostOf(rows.map((row) => row.marks)),
    usedOn: mostOf(rows.map((row) => row.usedOn)),
  }
}

const BLANK = merged([])

const ledgers = memoOn((table: Table<'valeLedger'>) => {
  const byHero = [...groupBy(table.values(), ({ heroId }) => heroId)]
  return new Map(byHero.map(([heroId, rows]) => [heroId, merged(rows)]))
})

export const ledgerOf = (state: FamilyState, heroId: string): Ledger =>
  ledgers(state.valeLedger).get(heroId) ?? BLANK

/**
 * A gain must show, so it first forgives what was spent twice. Each device notes all that was ever
 * forgiven and the most counts, or two that forgave the same shortfall would make goods from nothing.
 */
function forgivenBy({ goods }: Entry, ledger: Ledger): [string, number][] {
  return Object.entries(goods).flatMap(([key, change]): [string, number][] => {
    const short = -(ledger.goods.get(key) ?? 0)
    return change > 0 && short > 0 ? [[key, (ledger.forgiven.get(key) ?? 0) + short]] : []
  })
}

/** Writes to this device's row alone, and nothing if the entry is empty. */
export function addToLedger(state: FamilyState, heroId: string, device: string, entry: Entry): Change[] {
  if (Object.values(entry).every((part) => Object.keys(part).length === 0)) return []
  const id = `${heroId}/${device}`
  const own = state.valeLedger.get(id)
  const forgiven = forgivenBy(entry, ledgerOf(state, heroId))
  const goods = [...sumOf([own?.goods ?? {}, entry.goods])]
  return [
    put({
      kind: 'valeLedger',
      id,
      heroId,
      goods: Object.fromEntries(goods.filter(([, count]) => count !== 0)),
      ...(forgiven.length > 0 && { forgiven: { ...own?.forgiven, ...Object.fromEntries(forgiven) } }),
      met: [...(own?.met ?? []), ...entry.met],
      spells: [...(own?.spells ?? []), ...entry.spells],
      marks: { ...own?.marks, ...entry.marks },
      usedOn: { ...own?.usedOn, ...entry.usedOn },
    }),
  ]
}
