import { documentOf, keyOf, monthOfDocument, SUMMARIES } from '@/model/documents'
import { readRow } from '@/model/readRow'
import type { Saved } from '@/model/rows'
import { applyChanges, type Change, type FamilyState } from '@/model/state'
import type { Instant, Month } from '@/model/terms'
import { dayOfSerial, DAY_MS, monthOf } from '@/services/calendar/days'
import { countWrites, fingerprintThrough, monthsTouched } from '@/services/history/closing'
import { groupBy } from '@/services/lists'
import type { Outcome } from '@/services/outcome'
import { summaryOf } from '@/services/quests/ledger'
import type { Batch, Disk, Head } from './disk'
import { type Edit, RecordDamaged, RowDocument } from './RowDocument'
import { byDocument, type SetAside } from './shelf'
import { openWindow, stateOfWindow, type Window } from './window'

/** What the record needs from the device that it is on. */
export interface Surroundings {
  device: string
  clock: () => Instant
  newId: () => string
  newClientId: () => number
}

/**
 * A Yjs document remembers every client id that ever wrote to it, so a new one for each launch would
 * slow it down year by year. A device keeps one for a month; `Disk.write` stops two tabs using it at once.
 */
export function writerFor(head: Head | undefined, { clock, newClientId }: Surroundings): Head['writer'] {
  const month = monthOf(dayOfSerial(Math.floor(clock() / DAY_MS)))
  return head?.writer.month === month ? head.writer : { clientId: newClientId(), month }
}

/** The last thing that the changes do to each row. A row that couldn't be read back is a fault in its service. */
function editsOf(changes: Change[], after: FamilyState): Edit[] {
  const rows = new Map(changes.map(({ row }) => [keyOf({ ...row, by: '' }), row]))
  return [...rows.values()].map((row) => {
    const saved = after[row.kind].get(row.id)
    if (!saved) return { op: 'drop', row: row as Saved }
    const reading = readRow(saved)
    if (reading.status !== 'ok')
      throw new Error(`Refused to save an unreadable row: ${JSON.stringify(reading)}`)
    return { op: 'put', row: saved }
  })
}

/** A family's whole record on one disk. Its methods must not overlap: the caller queues them. */
export class FamilyRecord {
  /** Set while the documents in memory may hold edits that never reached the disk. */
  private suspect = false
  private openFrom: Month | null = null
  private window!: Window

  private constructor(
    private readonly disk: Disk,
    private readonly surroundings: Surroundings,
    public head: Head,
  ) {}

  /** Null when the disk holds no family. */
  static async open(disk: Disk, surroundings: Surroundings): Promise<FamilyRecord | null> {
    const head = await disk.head()
    if (!head && !(await disk.newest())) return null
    if (!head) throw new RecordDamaged('The head is missing')
    const record = new FamilyRecord(disk, surroundings, head)
    await record.reload()
    return record
  }

  get state(): FamilyState {
    return this.window.state
  }

  get setAside(): SetAside[] {
    return this.window.setAside
  }

  /** The last month that only a summary stands for. */
  get closedThrough(): Month | null {
    return this.window.closedThrough
  }

  async reload(): Promise<void> {
    const head = await this.disk.head()
    if (!head) throw new RecordDamaged('The head is missing')
    const { device, clock } = this.surroundings
    const writer = writerFor(head, this.surroundings)
    const source = { disk: this.disk, generation: head.generation, device, clientId: writer.clientId }
    const { window, summaries } = await openWindow(source, clock(), this.openFrom)
    if (window.state.family.size === 0 && !window.setAside.some(({ why }) => why === 'newer')) {
      throw new RecordDamaged('The family is missing')
    }
    // Summaries that can't be saved, on a full disk say, are made again at the next launch.
    const saving =
      summaries.length > 0 ? this.disk.write(head, { head: { ...head, writer }, updates: summaries }) : null
    this.head = (await saving?.catch(() => null)) ?? head
    this.window = window
    this.suspect = false
  }

  /** Keeps history open from this month on, or with null only the recent months. */
  async openHistory(from: Month | null): Promise<void> {
    const wasWider = from === null && this.openFrom !== null
    const isClosed = from !== null && this.closedThrough !== null && from <= this.closedThrough
    if (!wasWider && !isClosed) return
    this.openFrom = from
    await this.reload()
  }

  /** Takes in what other tabs have written. */
  async catchUp(): Promise<void> {
    const { head, updates } = await this.disk.since(this.head.seq)
    if (this.suspect || head?.generation !== this.head.generation) return this.reload()
    if (head.seq === this.head.seq) return
    const { shelf, closedThrough } = this.window
    this.suspect = true
    for (const [name, own] of byDocument(head.generation, updates)) {
      if (name.startsWith(SUMMARIES) || (monthOfDocument(name) ?? '~') <= (closedThrough ?? '')) continue
      const document = shelf.get(name)
      if (document) document.merge(own)
      else shelf.set(name, new RowDocument(own))
    }
    const merged = stateOfWindow(this.window)
    const isStale =
      closedThrough && summaryOf(merged.state)?.covers !== fingerprintThrough(merged.state, closedThrough)
    if (isStale) return this.reload()
    this.window = { ...this.window, ...merged }
    this.head = head
    this.suspect = false
  }

  /**
   * The only writer. It saves all of an action's changes or none, and resolves once they are on disk.
   * The action runs again if it turns out to need a closed month, or if another tab wrote first.
   * With `purge`, no trace is left of what the changes removed, in old updates or an old generation.
   */
  async commit(action: (state: FamilyState) => Outcome, purge = false): Promise<Outcome> {
    for (;;) {
      if (this.suspect) await this.reload()
      const outcome = action(this.state)
      if (!outcome.ok || outcome.changes.length === 0) return outcome
      const [earliest] = outcome.changes.flatMap(monthsTouched).sort()
      if (earliest && earliest <= (this.closedThrough ?? '')) await this.openHistory(earliest)
      else if (await this.save(outcome.changes, purge)) return outcome
    }
  }

  private async save(given: Change[], purge: boolean): Promise<boolean> {
    const { device } = this.surroundings
    const { generation, previous } = this.head
    // Copied as plain JSON, so that a form's later edits can't reach into the saved rows.
    const changes = JSON.parse(
      JSON.stringify([...given, ...countWrites(this.state, given, device)]),
    ) as Change[]
    const state = applyChanges(this.state, changes, device)
    const edits = groupBy(editsOf(changes, state), ({ row }) => documentOf(row))
    const writer = writerFor(this.head, this.surroundings)
    this.suspect = true
    const updates: Batch['updates'] = [...edits].map(([name, own]) => {
      const document = this.window.shelf.get(name) ?? new RowDocument()
      this.window.shelf.set(name, document)
      return { doc: `${generation}/${name}`, ...document.edit(own, writer.clientId, purge) }
    })
    const discard = purge && previous ? [previous.generation] : []
    const head = await this.disk.write(this.head, {
      head: { generation, writer, previous: purge ? null : previous },
      updates,
      discard,
    })
    if (!head) return false
    this.head = head
    this.window = { ...this.window, state }
    this.suspect = false
    return true
  }
}
