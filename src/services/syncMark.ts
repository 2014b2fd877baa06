import type { FileStatus, SyncStatus, SyncTrouble } from '@/model/syncStatus'

/** What the sync mark shows. `stuck` needs a person; everything else mends itself. */
export type Mark = SyncStatus['phase'] | 'sending' | 'fetching' | 'stuck'

const LASTING: SyncTrouble[] = [
  'unauthorized',
  'update-app',
  'update-server',
  'too-large',
  'family-full',
  'disk-full',
  'device-full',
]

export const lastingTrouble = ({ trouble }: SyncStatus): SyncTrouble | null =>
  trouble && LASTING.includes(trouble) ? trouble : null

/** A file that is not yet sent waits as a change does. `files` is null until they have been counted. */
export function withFiles(rows: SyncStatus, files: FileStatus | null): SyncStatus {
  if (files?.unsent === 0) return rows
  return {
    ...rows,
    phase: rows.phase === 'synced' ? 'waiting' : rows.phase,
    waiting: rows.waiting + (files?.unsent ?? 0),
    trouble: rows.trouble ?? files?.trouble ?? null,
  }
}

/** A device that was revoked still is while its server can't be reached. */
export function withRevocation(status: SyncStatus, wasRevoked: boolean): SyncStatus {
  const isUnheard = !status.trouble && (status.phase === 'connecting' || status.phase === 'offline')
  return wasRevoked && isUnheard ? { ...status, trouble: 'unauthorized' } : status
}

export function markOf(status: SyncStatus): Mark {
  const { phase, progress, trouble, waiting } = status
  if (lastingTrouble(status)) return 'stuck'
  if (progress) return progress.kind
  // A server that answers with a refusal has been reached.
  if (trouble) return 'waiting'
  return phase === 'connecting' && waiting > 0 ? 'waiting' : phase
}
