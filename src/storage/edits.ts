import { documentOf } from '@/model/documents'
import { readRow } from '@/model/readRow'
import type { Saved } from '@/model/rows'
import type { Change, FamilyState } from '@/model/state'
import { groupBy } from '@/services/lists'
import type { Edit } from './RowDocument'

/** Copied as plain JSON, so that a form's later edits can't reach into the saved rows. */
export const plainCopy = (changes: Change[]): Change[] => JSON.parse(JSON.stringify(changes)) as Change[]

/** A row that couldn't be read back is a fault in its service, and must never reach the disk. */
export function readable(row: Saved): Saved {
  const reading = readRow(row)
  if (reading.status !== 'ok')
    throw new Error(`Refused to save an unreadable row: ${JSON.stringify(reading)}`)
  return row
}

/** The last thing that the changes do to each row. */
export function editsByDocument(changes: Change[], after: FamilyState): Map<string, Edit[]> {
  const rows = new Map(changes.map(({ row }) => [`${row.kind}/${row.id}`, row]))
  const edits = [...rows.values()].map((row): Edit => {
    const saved = after[row.kind].get(row.id)
    return saved ? { op: 'put', row: readable(saved) } : { op: 'drop', row: row as Saved }
  })
  return groupBy(edits, ({ row }) => documentOf(row))
}
