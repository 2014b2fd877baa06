import { documentOf, monthOfDocument, SECRETS_DOCUMENT, SUMMARIES } from '@/model/documents'
import { mayWrite } from '@/model/rights'
import { applyChanges, type Change, type FamilyState } from '@/model/state'
import type { Instant, Month } from '@/model/terms'
import { dayOfSerial, DAY_MS, monthOf } from '@/services/calendar/days'
import { countWrites, documentsCounted, fingerprintThrough, monthsTouched } from '@/services/history/closing'
import { type Outcome, refuse } from '@/services/outcome'
import { summaryOf } from '@/services/quests/ledger'
import { editsByDocument, plainCopy } from './edits'
import type { Head, Log } from './log'
import { RecordDamaged, RowDocument } from './RowDocument'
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
export function writerFor(
  head: Head | undefined,
  { clock, newClientId }: Pick<Surroundings, 'clock' | 'newClientId'>,
): Head['writer'] {
  const month = monthOf(dayOfSerial(Math.floor(clock() / DAY_MS)))
  return head?.writer.month === month ? head.writer : { clientId: newClientId(), month }
}

const ALL_HISTORY: Month = '1970-01'

/** While this stays the same, what is on disk only adds to what is in memory. */
const copyOf = ({ generation, link }: Head): string =>
  `${generation}/${link?.copiedAt ?? 0}/${Boolean(link?.heldFrom)}`

const isNewerFamily = ({ kind, why }: SetAside): boolean => kind === 'family' && why === 'newer'

/** A family's whole record on one disk. Its methods must not overlap: the caller queues them. */
export class FamilyRecord {
  /** Set while the documents in memory may hold edits that never reached the disk. */
  private suspect = false
  /** The first month that a page has asked for, and the first that a late write has needed. */
  private asked: Month | null = null
  private needed: Month | null = null
  private window!: Window

  private constructor(
    private readonly disk: Log,
    private readonly surroundings: Surroundings,
    public head: Head,
  ) {}

  /** Null when the disk holds no family. */
  static async open(disk: Log, surroundings: Surroundings): Promise<FamilyRecord | null> {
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

  /** Among those that are open. */
  hasDocument(name: string): boolean {
    return this.window.shelf.has(name)
  }

  private async reload(): Promise<void> {
    this.suspect = true
    const head = await this.disk.head()
    if (!head) throw new RecordDamaged('The head is missing')
    const { device, clock } = this.surroundings
    const writer = writerFor(head, this.surroundings)
    const source = {
      disk: this.disk,
      generation: head.generation,
      device,
      clientId: writer.clientId,
      heldFrom: head.link?.heldFrom ?? null,
    }
    const [from = null] = [this.asked, this.needed].filter((month) => month !== null).sort()
    const { window, summaries } = await openWindow(source, clock(), from)
    if (!window.shelf.has(SECRETS_DOCUMENT)) throw new RecordDamaged('The secrets are missing')
    if (window.state.family.size === 0 && !window.setAside.some(isNewerFamily)) {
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
    const wasWider = from === null && (this.asked ?? this.needed) !== null
    const isNarrower = from !== null && from > (this.asked ?? '~')
    this.asked = from
    if (wasWider) await this.closeOldMonths()
    else if (isNarrower || (from !== null && this.isClosed(from))) await this.reload()
  }

  /** A month that a late write opened stays open until this is called, so that the write can be undone. */
  async closeOldMonths(): Promise<void> {
    this.needed = null
    await this.reload()
  }

  private isClosed(month: Month): boolean {
    return month <= (this.closedThrough ?? '')
  }

  /** Takes in what other tabs have written, and what has come from the server. */
  async catchUp(): Promise<void> {
    const { head, updates } = await this.disk.since(this.head.seq)
    if (this.suspect || !head || copyOf(head) !== copyOf(this.head)) return this.reload()
    if (head.seq === this.head.seq) return
    const { shelf, closedThrough } = this.window
    this.suspect = true
    for (const [name, own] of byDocument(head.generation, updates)) {
      if (name.startsWith(SUMMARIES) || this.isClosed(monthOfDocument(name) ?? '~')) continue
      const document = shelf.get(name)
      if (document) document.merge(own)
      else shelf.set(name, new RowDocument(own))
    }
    const merged = stateOfWindow(this.window)
    const isStale =
      closedThrough && summaryOf(merged.state)?.covers !== fingerprintThrough(merged.state, closedThrough)
    if (isStale && !head.link?.heldFrom) return this.reload()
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
      if (!this.mayMake(outcome.changes)) return refuse('not-on-this-device')
      const [earliest] = outcome.changes.flatMap(monthsTouched).sort()
      const from = purge ? ALL_HISTORY : earliest
      if (from && this.isClosed(from)) {
        if (this.head.link?.heldFrom) return refuse('history-on-its-way')
        this.needed = from
        await this.reload()
      } else if (await this.save(outcome.changes, purge)) return outcome
    }
  }

  /** The server would refuse the write, and with it all that came after. */
  private mayMake(changes: Change[]): boolean {
    const rights = this.head.link?.pairing
    return !rights || changes.every(({ row }) => mayWrite(rights, documentOf(row)))
  }

  private async save(given: Change[], purge: boolean): Promise<boolean> {
    const { device } = this.surroundings
    const { generation, previous, link } = this.head
    const { shelf } = this.window
    const changes = plainCopy([...given, ...countWrites(this.state, given, device)])
    const state = applyChanges(this.state, changes, device)
    const edits = editsByDocument(changes, state)
    const rewritten = purge ? shelf.keys() : []
    const added = given.flatMap(documentsCounted).filter((name) => !shelf.has(name))
    const writer = writerFor(this.head, this.surroundings)
    this.suspect = true
    const written = [...new Set([...edits.keys(), ...rewritten, ...added])].map((name) => {
      const document = shelf.get(name) ?? new RowDocument()
      shelf.set(name, document)
      return { name, ...document.edit(edits.get(name) ?? [], writer.clientId, purge) }
    })
    const changed = written.filter(({ name }) => edits.has(name) || added.includes(name))
    const head = await this.disk.write(this.head, {
      head: { generation, writer, previous: purge ? null : previous, ...(link && { link }) },
      updates: written.map(({ name, data, whole }) => ({ doc: `${generation}/${name}`, data, whole })),
      outgoing: { deltas: changed.map(({ name, delta }) => ({ doc: name, data: delta })), purge },
      ...(purge && { discard: [`${generation}/${SUMMARIES}`], discardOthers: true }),
    })
    if (!head) return false
    this.head = head
    this.window = { ...this.window, state }
    this.suspect = false
    return true
  }
}
