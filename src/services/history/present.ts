import type { Saved } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import { type Day, FORMAT_VERSION, LIMITS } from '@/model/terms'
import { addDays } from '../calendar/days'
import { inForceOn } from '../calendar/revisions'
import { activeHeroes } from '../hero/roster'
import { groupBy } from '../lists'
import { boardOf } from '../quests/board'
import { allQuests, revisionsOf } from '../quests/catalog'
import { carriedRows } from './carried'
import { rowsAfter, summaryBeside } from './condense'

function questIdOf(state: FamilyState, row: Saved): string | undefined {
  if (row.kind === 'verdict') return state.claim.get(row.id)?.occurrence.questId
  return row.kind !== 'fight' && 'occurrence' in row ? row.occurrence.questId : undefined
}

/** A quest's rows with the revisions that they need: the recent ones, and any that a claim cites. */
function withRevisions(state: FamilyState, questId: string, rows: Saved[], since: Day): Saved[] {
  const revisions = revisionsOf(state, questId)
  const cited = new Set(rows.map((row) => (row.kind === 'claim' ? row.revision : '')))
  const oldest = inForceOn(revisions, since)?.number ?? 0
  return [...revisions.filter(({ id, number }) => number >= oldest || cited.has(id)), ...rows] as Saved[]
}

function isRecentOrLive(row: Saved, since: Day): boolean {
  return (
    row.kind !== 'writes' && row.kind !== 'opening' && !(row.kind === 'away' && (row.to ?? since) < since)
  )
}

/**
 * The family's present, in at most `room` as measured by `sizeOf`: enough to paint today's boards
 * and balances with no history at all. What doesn't fit is left out, least needed first, and its
 * pay goes into the summary.
 */
export function presentRows(
  state: FamilyState,
  today: Day,
  room: number,
  sizeOf: (rows: Saved[]) => number,
): Saved[] {
  const through = addDays(today, -1)
  const since = addDays(today, -LIMITS.daysBack)
  const rows = [...rowsAfter(state, through), ...carriedRows(state, through, today)]
  const groups = groupBy(
    rows.filter((row) => row.kind !== 'quest' && isRecentOrLive(row, since)),
    (row) =>
      questIdOf(state, row) ??
      (['face', 'beast', 'grant', 'away'].includes(row.kind) ? `:${row.kind}` : ':core'),
  )
  const onBoards = new Set(
    activeHeroes(state).flatMap(({ id }) => boardOf(state, id, today).map((card) => card.occurrence.questId)),
  )
  const kept = groups.get(':core') ?? []
  let used = sizeOf(kept)
  const keep = (more: Saved[]): boolean => {
    const size = sizeOf(more)
    if (used + size > room) return false
    used += size
    return kept.push(...more) > 0
  }
  const keepEach = (kind: string): void => groups.get(`:${kind}`)?.forEach((row) => keep([row]))
  const keepQuest = (questId: string): void => {
    const own = groups.get(questId) ?? []
    if (keep(withRevisions(state, questId, own, since))) return
    keep(
      withRevisions(
        state,
        questId,
        own.filter((row) => 'occurrence' in row && row.occurrence.day === today),
        today,
      ),
    )
  }
  keepEach('away')
  onBoards.forEach(keepQuest)
  keepEach('face')
  keepEach('beast')
  keepEach('grant')
  const others = allQuests(state).filter(({ questId }) => !onBoards.has(questId))
  for (const quest of others) if (!quest.archived) keepQuest(quest.questId)
  return [...kept, { ...summaryBeside(state, kept, through, today), v: FORMAT_VERSION, n: 1, by: '' }]
}
