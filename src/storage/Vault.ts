import { deleteDB } from 'idb'
import type { FamilyState } from '@/model/state'
import type { Month } from '@/model/terms'
import { type Outcome, refuse } from '@/services/outcome'
import { Disk } from './disk'
import type { FamilyRecord, Surroundings } from './FamilyRecord'
import { type Documents, readGeneration } from './generations'
import { writeLocal } from './local'
import { type Head, isSameHead } from './log'
import { type Mishap, RecordKeeper } from './RecordKeeper'
import { documentsOfSnapshot, recover } from './repair'
import { RecordDamaged } from './RowDocument'
import { SnapshotKeeper } from './SnapshotKeeper'
import { databaseName, filesDatabaseName, type Space, templeDraftsKey } from './spaces'
import { checkNoneMissing } from './window'

export interface VaultListener {
  changed(record: FamilyRecord | null): void
  mishap(what: Mishap): void
}

/** One tab's door to a family's storage. It runs everything in turn, and tells the tab and other tabs. */
export class Vault {
  readonly disk: Disk
  private readonly channel: BroadcastChannel
  private readonly snapshots: SnapshotKeeper
  private readonly keeper: RecordKeeper
  private queue: Promise<unknown> = Promise.resolve()
  private reported: { state?: FamilyState; generation?: string; seq?: number } | null = null
  private closed = false

  constructor(
    private readonly space: Space,
    readonly surroundings: Surroundings,
    private readonly listener: VaultListener,
  ) {
    this.disk = new Disk(databaseName(space))
    this.snapshots = new SnapshotKeeper(space, surroundings.clock)
    this.keeper = new RecordKeeper(this.disk, surroundings, () => this.snapshots.latest())
    this.channel = new BroadcastChannel(databaseName(space))
    this.channel.onmessage = ({ data }) =>
      void (data === 'destroyed' ? this.forget() : this.refresh().catch(() => {}))
  }

  /** Opens the record, or takes in what other tabs have written to it. */
  refresh(): Promise<void> {
    return this.inTurn(async (record) => record?.catchUp())
  }

  /** A new day may have made a month old enough to close. */
  reload(): Promise<void> {
    return this.inTurn(async (record) => record?.closeOldMonths())
  }

  openHistory(from: Month | null): Promise<void> {
    return this.inTurn(async (record) => record?.openHistory(from), true)
  }

  /** On an empty disk, the action starts from nothing and founds the family. */
  async commit(action: (state: FamilyState) => Outcome, purge = false): Promise<Outcome> {
    const outcome = await this.inTurn(async (record) => {
      if (!record) return this.keeper.found(action)
      // Only a later version can read this family, and it must not be founded over.
      return record.state.family.size === 0 ? refuse('family-exists') : record.commit(action, purge)
    })
    if (purge) this.flushSnapshot()
    return outcome
  }

  /** The whole family. It only reads, so it works on a full disk; with no disk at all it has the snapshot. */
  async documents(): Promise<Documents | null> {
    try {
      return await this.inTurn(async (record) => {
        if (!record) return null
        await record.catchUp()
        const documents = await readGeneration(this.disk, record.head.generation)
        // A summary hides the loss of a closed month, but a backup made without it would restore wrong balances.
        checkNoneMissing(record.state, new Set(Object.keys(documents)), () => !record.head.link?.heldFrom)
        return documents
      })
    } catch (error) {
      const snapshot = this.snapshots.latest()
      const recovery = await recover(this.disk, snapshot, this.surroundings).catch(() => null)
      if (recovery) return recovery.documents
      if (snapshot) return documentsOfSnapshot(snapshot, this.surroundings)
      throw error
    }
  }

  restore(documents: Documents): Promise<void> {
    return this.inTurn(() => this.keeper.replace(documents, 'undoable'))
  }

  undoRestore(): Promise<void> {
    return this.inTurn(() => this.keeper.undoRestore())
  }

  /** For sync, which writes beneath the record. What it wrote is then taken in, and told to other tabs. */
  withDisk<Result>(work: (disk: Disk, record: FamilyRecord | null) => Promise<Result>): Promise<Result> {
    return this.inTurn(async (record) => {
      const result = await work(this.disk, record)
      await (record ? record.catchUp() : this.keeper.open())
      return result
    })
  }

  async destroy(): Promise<void> {
    this.channel.postMessage('destroyed')
    this.snapshots.remove()
    writeLocal(templeDraftsKey(this.space), null)
    await this.close()
    await this.disk.destroy()
    await deleteDB(filesDatabaseName(this.space))
  }

  /** Work that was already asked for is still done. */
  async close(): Promise<void> {
    this.flushSnapshot()
    this.closed = true
    this.channel.close()
    await this.queue
    this.disk.close()
  }

  /** Writes the snapshot now if one is due, as when the page is about to be hidden. */
  flushSnapshot(): void {
    this.snapshots.flush()
  }

  private forget(): void {
    this.keeper.record = null
    this.snapshots.remove()
    this.report()
  }

  private inTurn<Result>(
    task: (record: FamilyRecord | null) => Promise<Result>,
    onlyReads = false,
  ): Promise<Result> {
    if (this.closed) return Promise.reject(new Error('The vault is closed'))
    const result = this.queue.then(async () => {
      const value = await this.mending(task)
      this.report(onlyReads)
      return value
    })
    // A task can fail after the record has opened, and what opened is still shown.
    this.queue = result.catch(() => this.keeper.record && this.report())
    return this.queue.then(() => result)
  }

  /** Another tab's write can look like damage, so the record is only mended if it fails twice unchanged. */
  private async mending<Result>(task: (record: FamilyRecord | null) => Promise<Result>): Promise<Result> {
    let failed: { head: Head | undefined } | undefined
    for (let isMended = false; ;) {
      try {
        await this.keeper.open()
        return await task(this.keeper.record)
      } catch (error) {
        if (isMended || !(error instanceof RecordDamaged)) throw error
        const head = await this.disk.head()
        isMended = failed !== undefined && isSameHead(failed.head, head)
        if (isMended) this.listener.mishap(await this.keeper.mend(head))
        failed = { head }
      }
    }
  }

  private report(onlyRead = false): void {
    const { record } = this.keeper
    const before = this.reported
    if (this.closed || (before && before.state === record?.state)) return
    this.reported = { state: record?.state, generation: record?.head.generation, seq: record?.head.seq }
    this.listener.changed(record)
    // Opening old months leaves the present as it was, and a snapshot from years of them takes seconds.
    if (onlyRead && before?.seq === record?.head.seq && before?.generation === record?.head.generation) return
    this.snapshots.follow(record)
    if (!record) return
    this.channel.postMessage('written')
    if (before && before.generation !== record.head.generation) this.flushSnapshot()
  }
}
