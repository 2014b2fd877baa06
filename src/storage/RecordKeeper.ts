import { documentOf, heroDocument, SECRETS_DOCUMENT } from '@/model/documents'
import { applyChanges, emptyState, type FamilyState, rowsOf } from '@/model/state'
import { type Outcome, refuse } from '@/services/outcome'
import type { Disk } from './disk'
import { plainCopy, readable } from './edits'
import { FamilyRecord, type Surroundings } from './FamilyRecord'
import { type Documents, type Fate, fileRows, readGeneration, startGeneration } from './generations'
import { type Head, isSameHead } from './log'
import { recover, recoverGeneration } from './repair'
import { RecordDamaged } from './RowDocument'
import type { Snapshot } from './snapshot'

/** `repaired` kept what could be read of the record; `rebuilt` had only the snapshot; `lost` had neither. */
export type Mishap = 'repaired' | 'rebuilt' | 'lost'

/** Nothing in a record lists the heroes' live documents, so a lost one shows only beside a snapshot of the same copy. */
function lacksHeroOf({ generation, seq, rows }: Snapshot, record: FamilyRecord): boolean {
  if (record.head.generation !== generation || seq < (record.head.link?.copiedAt ?? 0)) return false
  return rows.some((row) => {
    const name = documentOf(row)
    return name.startsWith(heroDocument('')) && !record.hasDocument(name)
  })
}

/** Decides which generation is the family: it opens, founds, restores and mends the record. */
export class RecordKeeper {
  record: FamilyRecord | null = null
  /** Set while the disk holds only wreckage, which a new family or a backup may take the place of. */
  private wreck: { head: Head | undefined } | null = null

  constructor(
    private readonly disk: Disk,
    private readonly surroundings: Surroundings,
    private readonly lastKnown: () => Snapshot | null,
  ) {}

  async open(): Promise<void> {
    if (this.record || (this.wreck && isSameHead(this.wreck.head, await this.disk.head()))) return
    // The record is always written before the snapshot, so it can only be behind if it lost something.
    const snapshot = this.lastKnown()
    const record = await FamilyRecord.open(this.disk, this.surroundings)
    const isBehind =
      snapshot &&
      (!record || (record.head.generation === snapshot.generation && record.head.seq < snapshot.seq))
    if (isBehind) throw new RecordDamaged('The record is older than the snapshot')
    if (snapshot && record && lacksHeroOf(snapshot, record))
      throw new RecordDamaged('A hero’s document is missing')
    this.record = record
    this.wreck = null
  }

  /** Runs an action on nothing, and saves what it makes as the family. */
  async found(action: (state: FamilyState) => Outcome): Promise<Outcome> {
    const outcome = action(emptyState())
    if (!outcome.ok) return outcome
    const state = applyChanges(emptyState(), plainCopy(outcome.changes), this.surroundings.device)
    if (state.family.size === 0) return refuse('no-such-row')
    const documents = fileRows(rowsOf(state).map(readable))
    return (await this.begin(this.wreck?.head, documents, 'damaged')) ? outcome : refuse('family-exists')
  }

  /** The PIN that opened a restore stays: nobody should be shut out by one they have forgotten. */
  async replace(documents: Documents, fate: Fate): Promise<void> {
    await this.record?.catchUp()
    const { record } = this
    const secrets = record?.state.secret.has('pin') && {
      [SECRETS_DOCUMENT]: [...record.state.secret.values()],
    }
    const expected = record?.head ?? this.wreck?.head
    const started = await this.begin(expected, { ...documents, ...secrets }, record ? fate : 'damaged')
    if (!started) await this.replace(documents, fate)
  }

  async undoRestore(): Promise<void> {
    const generation = (await this.disk.head())?.previous?.generation
    if (generation === undefined) return
    const documents = await readGeneration(this.disk, generation).catch(async (error: unknown) => {
      if (!(error instanceof RecordDamaged)) throw error
      return (await recoverGeneration(this.disk, generation, null, this.surroundings))?.documents
    })
    if (!documents) throw new Error('Nothing is left of the family from before the restore')
    await this.replace(documents, 'discarded')
  }

  /** `head` is the one that was found damaged. If another tab has mended it since, theirs is kept. */
  async mend(head: Head | undefined): Promise<Mishap> {
    const recovery = await recover(this.disk, this.lastKnown(), this.surroundings)
    if (!recovery) {
      this.record = null
      this.wreck = { head }
      return 'lost'
    }
    await this.begin(head, recovery.documents, 'damaged')
    return recovery.salvaged ? 'repaired' : 'rebuilt'
  }

  /** False when another tab wrote first. */
  private async begin(expected: Head | undefined, documents: Documents, fate: Fate): Promise<boolean> {
    const started = await startGeneration(this.disk, expected, documents, this.surroundings, fate)
    this.record = await FamilyRecord.open(this.disk, this.surroundings)
    this.wreck = null
    return started
  }
}
