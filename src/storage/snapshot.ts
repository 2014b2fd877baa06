import { FORMAT_VERSION, type Instant } from '@/model/terms'
import { hashText } from '@/services/hash'
import type { Present } from '@/services/history/present'
import { readLocal, writeLocal } from './local'
import type { Space } from './spaces'

/** The family's present, for the first paint. The record is the truth; this may be a moment behind it. */
export interface Snapshot extends Present {
  generation: string
  seq: number
  savedAt: Instant
}

export const snapshotKey = (space: Space): string => `chorebound.${space}.snapshot`

const SHAPE = /^\{"format":(\d+),"check":(\d+),"snapshot":/

/** A checksum stands in for validation, so that the first paint doesn't wait for the schemas. */
export function readSnapshot(space: Space): Snapshot | 'damaged' | null {
  const text = readLocal(snapshotKey(space))
  if (text === null) return null
  const [start = '', format, check] = SHAPE.exec(text) ?? []
  const body = text.slice(start.length, -1)
  if (Number(check) !== hashText(body) || !text.endsWith('}')) return 'damaged'
  return Number(format) === FORMAT_VERSION ? (JSON.parse(body) as Snapshot) : null
}

export function removeSnapshot(space: Space): void {
  writeLocal(snapshotKey(space), null)
}

/** One that can't be written is removed, since an old one would paint the past. */
export function writeSnapshot(space: Space, snapshot: Snapshot): void {
  const body = JSON.stringify(snapshot)
  const text = `{"format":${FORMAT_VERSION},"check":${hashText(body)},"snapshot":${body}}`
  if (!writeLocal(snapshotKey(space), text)) removeSnapshot(space)
}
