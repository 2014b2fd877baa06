import { filingDay } from '@/model/documents'
import type { Kind, Saved } from '@/model/rows'
import { beats, emptyState, type FamilyState, rowsOf, stateOf } from '@/model/state'
import { type Day, FORMAT_VERSION } from '@/model/terms'
import { addDays, lastDayOf } from '@/services/calendar/days'
import { lastClosableMonth } from '@/services/history/closing'
import { summarise } from '@/services/history/condense'
import type { TestFamily } from '@tests/support/family'

/** The app opens a closed month again for any late write. Here months close three weeks later instead. */
const DAYS_OF_GRACE = 21

const KINDS = Object.keys(emptyState()) as Kind[]

const keyOf = ({ kind, id }: Saved): string => `${kind}/${id}`
const tableOf = (state: FamilyState, kind: Kind): ReadonlyMap<string, Saved> => state[kind]
const isSameWrite = (one?: Saved, other?: Saved): boolean => one?.n === other?.n && one?.by === other?.by

/** The services cache what they derive on a table, so one that hasn't changed is kept. */
function sharingTables(next: FamilyState, old: FamilyState): FamilyState {
  const isSame = (kind: Kind): boolean =>
    next[kind].size === old[kind].size &&
    [...tableOf(next, kind)].every(([id, row]) => old[kind].get(id) === row)
  return Object.fromEntries(KINDS.map((kind) => [kind, (isSame(kind) ? old : next)[kind]])) as FamilyState
}

/**
 * The rows that a family's devices share. A device works apart until it syncs, and then holds the recent
 * months and a summary of the rest, as in the app.
 */
export class Household {
  /** How often two devices wrote one row while apart. */
  clashes = 0
  private readonly open = new Map<string, Saved>()
  private readonly closed: Saved[] = []
  private summed: Saved[] = []
  private through: Day = ''
  private readonly lastSynced = new Map<TestFamily, FamilyState>()

  constructor(private readonly founder: TestFamily) {
    this.lastSynced.set(founder, emptyState())
    this.sync(founder)
  }

  /** All of history, and no summary. */
  get rows(): Saved[] {
    return [...this.closed, ...this.open.values()]
  }

  join(name: string): TestFamily {
    const device = this.founder.fork(name)
    this.lastSynced.set(device, device.state)
    return device
  }

  sync(device: TestFamily): void {
    this.send(device)
    device.state = sharingTables(this.window(), device.state)
    this.lastSynced.set(device, device.state)
  }

  /** Afterwards every device has every row. */
  syncAll(): void {
    for (const device of this.lastSynced.keys()) this.send(device)
    for (const device of this.lastSynced.keys()) this.sync(device)
  }

  closeOldMonths(today: Day): void {
    const through = lastDayOf(lastClosableMonth(addDays(today, -DAYS_OF_GRACE)))
    if (through <= this.through) return
    this.syncAll()
    const summary = summarise(this.window(), through, today)
    this.summed = [{ ...summary, v: FORMAT_VERSION, n: 1, by: '' }, ...summary.carried]
    this.through = through
    for (const row of this.open.values()) {
      if (!this.isClosed(row)) continue
      this.open.delete(keyOf(row))
      this.closed.push(row)
    }
    this.syncAll()
  }

  /** As the payday page does, when forgotten weeks reach into a closed month. The next morning sums it all again. */
  openHistory(from: Day): void {
    if (from > this.through) return
    this.syncAll()
    for (const row of this.closed.splice(0)) this.open.set(keyOf(row), row)
    this.summed = []
    this.through = ''
    this.syncAll()
  }

  /** All of history as one device knows it, with what it has yet to send. */
  rowsOn(device: TestFamily): Saved[] {
    return [...this.closed, ...rowsOf(device.state)]
  }

  private window(): FamilyState {
    return stateOf([...this.summed, ...this.open.values()])
  }

  private isClosed(row: Saved): boolean {
    return (filingDay(row) ?? '~') <= this.through
  }

  private send(device: TestFamily): void {
    const [before = emptyState(), after] = [this.lastSynced.get(device), device.state]
    for (const kind of KINDS.filter((each) => before[each] !== after[each])) {
      for (const row of tableOf(after, kind).values()) {
        const seen = before[kind].get(row.id)
        if (row !== seen) this.put(row, seen)
      }
      for (const seen of tableOf(before, kind).values()) if (!after[kind].has(seen.id)) this.drop(seen)
    }
    this.lastSynced.set(device, after)
  }

  private put(row: Saved, seen?: Saved): void {
    if (this.isClosed(row)) throw new Error(`${keyOf(row)} was written to a month that is closed.`)
    const held = this.open.get(keyOf(row))
    const rival = isSameWrite(held, seen) ? undefined : held
    if (rival) this.clashes++
    if (!rival || beats(row, rival)) this.open.set(keyOf(row), row)
  }

  /** A copy that the device never saw outlives its drop. */
  private drop(seen: Saved): void {
    if (this.isClosed(seen)) throw new Error(`${keyOf(seen)} was dropped from a month that is closed.`)
    if (isSameWrite(this.open.get(keyOf(seen)), seen)) this.open.delete(keyOf(seen))
  }
}
