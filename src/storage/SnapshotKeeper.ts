import type { Saved } from '@/model/rows'
import type { Instant } from '@/model/terms'
import { nowIn } from '@/services/calendar/familyCalendar'
import { presentOf } from '@/services/history/present'
import type { FamilyRecord } from './FamilyRecord'
import { readSnapshot, removeSnapshot, type Snapshot, writeSnapshot } from './snapshot'
import type { Space } from './spaces'

/** Leaves room under 200 KB for the wrapping. */
const ROOM = 199_000
const DELAY_MS = 400

const encoder = new TextEncoder()
const bytesOf = (rows: Saved[]): number => encoder.encode(JSON.stringify(rows)).length

/** Keeps the snapshot a moment behind the record, so that no tap waits for it. */
export class SnapshotKeeper {
  private record: FamilyRecord | null = null
  /** Kept for the summary, whose size is known only once the rows are chosen. */
  private summaryRoom = 9000
  private timer: ReturnType<typeof setTimeout> | undefined

  constructor(
    private readonly space: Space,
    private readonly clock: () => Instant,
  ) {}

  /** The record has changed, or with null it is gone. */
  follow(record: FamilyRecord | null): void {
    this.record = record
    clearTimeout(this.timer)
    this.timer = record ? setTimeout(() => this.flush(), DELAY_MS) : undefined
  }

  /** Writes the snapshot now if one is due. */
  flush(): void {
    if (this.timer === undefined) return
    clearTimeout(this.timer)
    this.timer = undefined
    const snapshot = this.take()
    if (snapshot) writeSnapshot(this.space, snapshot)
  }

  /** The family as it was last known: from memory, or else as it was saved. */
  latest(): Snapshot | null {
    const snapshot = this.take() ?? readSnapshot(this.space)
    return snapshot === 'damaged' ? null : snapshot
  }

  remove(): void {
    this.follow(null)
    removeSnapshot(this.space)
  }

  private take(): Snapshot | null {
    if (!this.record || this.record.state.family.size === 0) return null
    const { state, head } = this.record
    const savedAt = this.clock()
    const present = presentOf(state, nowIn(state, savedAt).day, ROOM - this.summaryRoom, bytesOf)
    const summarySize = bytesOf(present.rows.filter(({ kind }) => kind === 'summary'))
    if (summarySize <= this.summaryRoom)
      return { generation: head.generation, seq: head.seq, savedAt, ...present }
    this.summaryRoom = Math.ceil(summarySize * 1.1)
    return this.take()
  }
}
