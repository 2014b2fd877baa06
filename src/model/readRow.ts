import type { Kind, Saved } from './rows'
import { envelopeSchema, ROW_SCHEMAS } from './schemas'
import { FORMAT_VERSION } from './terms'

export type RowReading =
  | { status: 'ok'; row: Saved }
  /** A kind that a later version added. It is kept, and is no fault. */
  | { status: 'unknown' }
  | { status: 'newer' | 'invalid'; kind: string; cause: string }

/**
 * Checks one saved row. The row is handed back as it was read, not as zod's copy, so that fields
 * this version doesn't know are kept. A later format upgrades older rows here, as they are read.
 */
export function readRow(raw: unknown): RowReading {
  const envelope = envelopeSchema.safeParse(raw)
  if (!envelope.success) return { status: 'invalid', kind: 'row', cause: firstField(envelope.error) }
  const { kind, v } = envelope.data
  if (v > FORMAT_VERSION) return { status: 'newer', kind, cause: String(v) }
  if (!Object.hasOwn(ROW_SCHEMAS, kind)) return { status: 'unknown' }
  const checked = ROW_SCHEMAS[kind as Kind].safeParse(raw)
  if (!checked.success) return { status: 'invalid', kind, cause: firstField(checked.error) }
  return { status: 'ok', row: raw as Saved }
}

function firstField(error: { issues: { path: PropertyKey[] }[] }): string {
  return error.issues[0]?.path.map(String).join('.') ?? ''
}
