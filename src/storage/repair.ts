import { SUMMARIES } from '@/model/documents'
import type { Saved } from '@/model/rows'
import { recoveredRows } from '@/services/history/recovery'
import type { Disk } from './disk'
import type { Surroundings } from './FamilyRecord'
import { type Documents, fileRows } from './generations'
import { salvageRows } from './RowDocument'
import { byDocument, readRows } from './shelf'
import type { Snapshot } from './snapshot'

export interface Recovery {
  documents: Documents
  /** Whether any of the record could still be read. If not, all of it comes from the snapshot. */
  salvaged: boolean
}

async function salvage(disk: Disk, generation: string): Promise<{ rows: Saved[]; unread: Documents }> {
  const rows: Saved[] = []
  const unread: Documents = {}
  for (const [name, updates] of byDocument(generation, await disk.read(`${generation}/`))) {
    if (name.startsWith(SUMMARIES)) continue
    const raws = salvageRows(updates)
    for (const row of readRows(name, raws)) rows.push(row)
    unread[name] = raws.filter((raw) => readRows(name, [raw]).length === 0)
  }
  return { rows, unread }
}

export function documentsOfSnapshot(snapshot: Snapshot, surroundings: Surroundings): Documents {
  return fileRows(recoveredRows([], snapshot, surroundings))
}

/** Null when not even the family is left. */
export async function recoverGeneration(
  disk: Disk,
  generation: string,
  snapshot: Snapshot | null,
  surroundings: Surroundings,
): Promise<Recovery | null> {
  const { rows, unread } = await salvage(disk, generation)
  const isSameFamily = snapshot?.generation === generation || rows.length === 0
  const recovered = recoveredRows(rows, isSameFamily ? snapshot : null, surroundings)
  if (!recovered.some((row) => row.kind === 'family')) return null
  return { documents: fileRows(recovered, unread), salvaged: rows.length > 0 }
}

/** All that can be saved of a damaged or lost record. */
export async function recover(
  disk: Disk,
  snapshot: Snapshot | null,
  surroundings: Surroundings,
): Promise<Recovery | null> {
  const generation = (await disk.head())?.generation ?? (await disk.newest())?.doc.split('/')[0]
  return recoverGeneration(disk, generation ?? '', snapshot, surroundings)
}
