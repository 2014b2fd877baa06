import { SECRETS_DOCUMENT } from '@/model/documents'
import type { Saved } from '@/model/rows'
import { applyChanges, emptyState, type FamilyState, rowsOf } from '@/model/state'
import type { Month } from '@/model/terms'
import { nowIn } from '@/services/calendar/familyCalendar'
import { presentRows } from '@/services/history/present'
import { type Outcome, refuse } from '@/services/outcome'
import { Disk } from './disk'
import { FamilyRecord, type Surroundings } from './FamilyRecord'
import { type Documents, fileRows, readGeneration, startGeneration } from './generations'
import { documentsOfSnapshot, recover } from './repair'
import { RecordDamaged } from './RowDocument'
import { readSnapshot, removeSnapshot, type Snapshot, writeSnapshot } from './snapshot'
import { databaseName, type Space } from './spaces'

/** `repaired` kept what could be read of the record; `rebuilt` had only the snapshot; `lost` had neither. */
export type Mishap = 'repaired' | 'rebuilt' | 'lost'

export interface VaultListener {
  changed(record: FamilyRecord | null): void
  mishap(what: Mishap): void
}

/** Leaves room under 200 KB for the summary and the wrapping. */
const SNAPSHOT_ROOM = 190_000
const SNAPSHOT_DELAY_MS = 400

const encoder = new TextEncoder()
const bytesOf = (rows: Saved[]): number => encoder.encode(JSON.stringify(rows)).length

/**
 * One family's storage, as one tab sees it. It runs everything in turn, mends a damaged record when
 * it meets one, tells other tabs of each write, and keeps the snapshot up to date.
 */
export class Vault {
  private readonly disk: Disk
  private readonly channel: BroadcastChannel
  private record: FamilyRecord | null = null
  private queue: Promise<unknown> = Promise.resolve()
  private snapshotTimer: ReturnType<typeof setTimeout> | undefined
  private reported: FamilyState | null | undefined
  private closed = false

  constructor(
    private readonly space: Space,
    private readonly surroundings: Surroundings,
    private readonly listener: VaultListener,
  ) {
    this.disk = new Disk(databaseName(space))
    this.channel = new BroadcastChannel(databaseName(space))
    this.channel.onmessage = ({ data }) =>
      void (data === 'destroyed' ? this.forget() : this.refresh().catch(() => {}))
  }

  /** Opens the record, or takes in what other tabs have written to it. */
  refresh(): Promise<void> {
    return this.inTurn(async () => this.record?.catchUp())
  }

  /** A new day may have made a month old enough to close. */
  reload(): Promise<void> {
    return this.inTurn(async () => this.record?.reload())
  }

  openHistory(from: Month | null): Promise<void> {
    return this.inTurn(async () => this.record?.openHistory(from))
  }

  /** On an empty disk, the action starts from nothing and founds the family. */
  commit(action: (state: FamilyState) => Outcome, purge = false): Promise<Outcome> {
    return this.inTurn(async () => {
      if (this.record) return this.record.commit(action, purge)
      const outcome = action(emptyState())
      if (!outcome.ok) return outcome
      const state = applyChanges(emptyState(), outcome.changes, this.surroundings.device)
      if (state.family.size === 0) return refuse('no-such-row')
      const rows = JSON.parse(JSON.stringify(rowsOf(state))) as Saved[]
      return (await this.begin(fileRows(rows), 'damaged')) ? outcome : refuse('family-exists')
    })
  }

  /** The whole family. It only reads, so it works on a full disk; with no disk at all it has the snapshot. */
  async documents(): Promise<Documents | null> {
    try {
      return await this.inTurn(
        async () => this.record && readGeneration(this.disk, this.record.head.generation),
      )
    } catch (error) {
      const snapshot = this.lastSnapshot()
      const recovery = await recover(this.disk, snapshot, this.surroundings).catch(() => null)
      if (recovery) return recovery.documents
      if (snapshot) return documentsOfSnapshot(snapshot, this.surroundings)
      throw error
    }
  }

  /** The PIN that opened this restore stays: nobody should be shut out by a PIN they have forgotten. */
  restore(documents: Documents): Promise<void> {
    return this.inTurn(() => this.replaceWith(documents, 'undoable'))
  }

  undoRestore(): Promise<void> {
    return this.inTurn(async () => {
      const previous = (await this.disk.head())?.previous
      if (previous) await this.replaceWith(await readGeneration(this.disk, previous.generation), 'discarded')
    })
  }

  async destroy(): Promise<void> {
    this.channel.postMessage('destroyed')
    this.record = null
    this.close()
    await this.queue
    removeSnapshot(this.space)
    await this.disk.destroy()
  }

  close(): void {
    this.flushSnapshot()
    this.closed = true
    this.channel.close()
    void this.queue.then(() => this.disk.close())
  }

  /** Writes the snapshot now if one is due, as when the page is about to be hidden. */
  flushSnapshot(): void {
    if (this.snapshotTimer === undefined) return
    clearTimeout(this.snapshotTimer)
    this.snapshotTimer = undefined
    const snapshot = this.takeSnapshot()
    if (snapshot) writeSnapshot(this.space, snapshot)
  }

  private takeSnapshot(): Snapshot | null {
    if (!this.record || this.record.state.family.size === 0) return null
    const { state, head } = this.record
    const savedAt = this.surroundings.clock()
    const rows = presentRows(state, nowIn(state, savedAt).day, SNAPSHOT_ROOM, bytesOf)
    return { generation: head.generation, seq: head.seq, savedAt, rows }
  }

  private lastSnapshot(): Snapshot | null {
    const saved = readSnapshot(this.space)
    return this.takeSnapshot() ?? (saved === 'damaged' ? null : saved)
  }

  private forget(): void {
    this.record = null
    this.close()
    this.listener.changed(null)
  }

  private async replaceWith(documents: Documents, old: 'undoable' | 'discarded'): Promise<void> {
    await this.record?.catchUp()
    const secrets: Documents = this.record
      ? { [SECRETS_DOCUMENT]: [...this.record.state.secret.values()] }
      : {}
    if (!(await this.begin({ ...documents, ...secrets }, this.record ? old : 'damaged'))) {
      await this.replaceWith(documents, old)
    }
  }

  /** False when another tab wrote first. */
  private async begin(documents: Documents, old: 'undoable' | 'damaged' | 'discarded'): Promise<boolean> {
    const expected = this.record?.head ?? (this.isLost ? await this.disk.head() : undefined)
    const started = await startGeneration(this.disk, expected, documents, this.surroundings, old)
    this.record = await FamilyRecord.open(this.disk, this.surroundings)
    this.isLost = false
    return started
  }

  /** The disk holds only wreckage, which a new family or a backup may take the place of. */
  private isLost = false

  private async open(): Promise<void> {
    // Read first: the record is always written before it, so the record can only be behind if it lost something.
    const snapshot = this.lastSnapshot()
    const record = await FamilyRecord.open(this.disk, this.surroundings)
    const isBehind =
      snapshot &&
      (!record || (record.head.generation === snapshot.generation && record.head.seq < snapshot.seq))
    if (isBehind) throw new RecordDamaged('The record is older than the snapshot')
    this.record = record
  }

  private async mend(): Promise<void> {
    const head = await this.disk.head()
    const recovery = await recover(this.disk, this.lastSnapshot(), this.surroundings)
    if (recovery) await startGeneration(this.disk, head, recovery.documents, this.surroundings, 'damaged')
    this.record = recovery && (await FamilyRecord.open(this.disk, this.surroundings))
    this.isLost = !recovery
    this.listener.mishap(recovery ? (recovery.salvaged ? 'repaired' : 'rebuilt') : 'lost')
  }

  private inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const attempt = async (): Promise<Result> => {
      if (this.closed) throw new Error('The vault is closed')
      if (!this.record && !this.isLost) await this.open()
      return task()
    }
    const run = async (): Promise<Result> => {
      const result = await attempt().catch(async (error: unknown) => {
        if (!(error instanceof RecordDamaged)) throw error
        await this.mend()
        return attempt()
      })
      this.report()
      return result
    }
    const result = this.queue.then(run)
    this.queue = result.catch(() => {})
    return result
  }

  private report(): void {
    const state = this.record?.state ?? null
    if (this.closed || state === this.reported) return
    this.reported = state
    this.listener.changed(this.record)
    if (!state) return
    this.channel.postMessage('written')
    clearTimeout(this.snapshotTimer)
    this.snapshotTimer = setTimeout(() => this.flushSnapshot(), SNAPSHOT_DELAY_MS)
  }
}
