import type { Saved } from '@/model/rows'
import { applyChanges, type Change, rowsOf, stateOf } from '@/model/state'
import type { Instant } from '@/model/terms'
import { nowIn } from '../calendar/familyCalendar'
import { allHeroes } from '../hero/roster'
import { type Context, put } from '../outcome'
import { balanceOf, summaryOf } from '../quests/ledger'
import { isNothing, minus } from '../quests/rewards'

const isOriginal = (row: Saved): boolean => row.kind !== 'summary' && row.kind !== 'writes'

/**
 * Puts a family back together from the rows that could still be read and those of its last snapshot.
 * Where lost rows leave a balance different from the snapshot's, an opening grant makes it up.
 */
export function recoveredRows(
  salvaged: Saved[],
  snapshot: { rows: Saved[]; savedAt: Instant } | null,
  { device, newId }: Pick<Context, 'device' | 'newId'>,
): Saved[] {
  const rows = [...salvaged, ...(snapshot?.rows ?? [])].filter(isOriginal)
  if (!snapshot) return rowsOf(stateOf(rows))
  const known = stateOf(snapshot.rows)
  const { at, day } = nowIn(known, snapshot.savedAt)
  const isNewer = (row: Saved): boolean =>
    ['claim', 'verdict', 'grant'].includes(row.kind) && 'at' in row && row.at > at
  const found = stateOf([...salvaged.filter((row) => !isNewer(row)), ...snapshot.rows].filter(isOriginal))
  const changes: Change[] = allHeroes(known).flatMap(({ id: heroId }) => {
    const amounts = minus(balanceOf(known, heroId, day), balanceOf(found, heroId, day))
    if (isNothing(amounts)) return []
    return [put({ kind: 'grant', id: newId(), heroId, amounts, reason: '', source: 'recovery', day, at })]
  })
  const summary = summaryOf(known)
  if (summary)
    changes.push(put({ kind: 'opening', id: 'opening', through: summary.through, streaks: summary.streaks }))
  return rowsOf(applyChanges(stateOf(rows), changes, device))
}
