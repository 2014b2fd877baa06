import type { Denial } from './protocol'
import type { Quest } from './rows'
import type { Day, Instant } from './terms'

export interface Progress {
  /** `sending` a whole family counts messages, and `fetching` its history counts months. */
  kind: 'sending' | 'fetching'
  done: number
  of: number
}

/** Why a device is not in step: the server's word, or its own disk. */
export type SyncTrouble = Denial | 'device-full'

/** A claim that was never sent, and can't be, because its hero has left the family or this device. */
export type UnfiledClaim = { id: string; heroId: string; day: Day } & Pick<Quest, 'title' | 'reward'>

export interface SyncStatus {
  /** `synced` means that all that this device has written is on the server's disk. */
  phase: 'connecting' | 'synced' | 'waiting' | 'offline'
  /** Actions that the server has not yet saved. */
  waiting: number
  /** With `unauthorized` the device has been revoked, or its family erased. */
  trouble: SyncTrouble | null
  progress: Progress | null
  /** When it was last in step, since the app was opened. */
  syncedAt: Instant | null
  unfiled: UnfiledClaim[]
}

/** The photos and recordings that the server doesn't have yet. */
export interface FileStatus {
  unsent: number
  trouble: 'family-full' | 'disk-full' | null
}

export const NOT_YET: SyncStatus = {
  phase: 'connecting',
  waiting: 0,
  trouble: null,
  progress: null,
  syncedAt: null,
  unfiled: [],
}
