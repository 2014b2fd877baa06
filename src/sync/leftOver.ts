import { documentOf } from '@/model/documents'
import { isSameRights, mayWrite, type Rights } from '@/model/rights'
import type { Saved } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import { paysSomeone } from '@/services/gm/approvals'
import { strandClaims, type StrandedClaim } from '@/services/quests/stranded'
import type { Waiting } from '@/storage/disk'
import type { Link } from '@/storage/log'
import { salvageRows } from '@/storage/RowDocument'
import { readRows } from '@/storage/shelf'
import { asUpdate, merged } from './parcels'

/** The rows that these actions wrote, and that none of them removed again. */
function rowsWritten(entries: Waiting[]): Saved[] {
  return merged(entries.flatMap(({ deltas }) => deltas)).flatMap((delta) =>
    readRows(delta.doc, salvageRows([asUpdate(delta)])),
  )
}

const claimsAmong = (rows: Saved[], state: FamilyState): StrandedClaim[] =>
  strandClaims(state, [...new Set(rows.filter(({ kind }) => kind === 'claim').map(({ id }) => id))])

/** The unsent claims of heroes who have since been erased. The server takes them, but nobody is shown them. */
export const claimsOfTheErased = (unsent: Waiting[], state: FamilyState): StrandedClaim[] =>
  claimsAmong(rowsWritten(unsent), state).filter(({ claim }) => !paysSomeone(state, claim))

/**
 * What is kept of a record's unsent actions when the server's takes its place. After a restore or a change
 * of rights that is only the claims. Where the fault was the record's own, it is every row.
 */
export function leftOver(
  { pairing, stage, era, stranded, carried }: Link,
  unsent: Waiting[],
  state: FamilyState,
  server: { era: number; rights: Rights },
): Pick<Link, 'stranded' | 'carried'> {
  const rows = [...carried, ...rowsWritten(unsent)]
  // A record that was rebuilt from nothing doesn't know its era.
  const isSameFamily = (era === server.era || era === 0) && isSameRights(pairing, server.rights)
  if (isSameFamily && stage !== 'following') {
    return {
      stranded,
      carried: rows.filter((row) => row.kind !== 'writes' && mayWrite(pairing, documentOf(row))),
    }
  }
  return { stranded: [...stranded, ...claimsAmong(rows, state)], carried: [] }
}
