import type { Occurrence } from '@/model/quest'
import type { Saved } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import { type Day, FORMAT_VERSION, LIMITS } from '@/model/terms'
import { addDays, earlierOf } from '../calendar/days'
import { inForceOn } from '../calendar/revisions'
import { waitingClaims } from '../gm/approvals'
import { unreadCasts } from '../gm/castNotes'
import { activeHeroes } from '../hero/roster'
import { groupBy } from '../lists'
import { backsClaims } from '../powers/carried'
import { allPowers } from '../powers/catalog'
import { boardOf } from '../quests/board'
import { allQuests, revisionsOf } from '../quests/catalog'
import { occurrenceKey } from '../quests/keys'
import { snoozedDuties } from '../quests/snoozed'
import { allTreats } from '../town/treats'
import { doorstepRows } from '../vale/family/carried'
import { carriedRows } from './carried'
import { rowsAfter, summaryBeside } from './condense'
import { depthsRows } from './depthsRows'
import { isMoveAlive } from './movedRows'

export interface Present {
  rows: Saved[]
  /** No waiting claim was left out, so any other claim from before is known to be settled. */
  hasAllWaiting: boolean
}

function occurrenceOf(state: FamilyState, row: Saved): Occurrence | undefined {
  if (row.kind === 'verdict') return state.claim.get(row.id)?.occurrence
  return row.kind !== 'fight' && 'occurrence' in row ? (row.occurrence ?? undefined) : undefined
}

const OPTIONAL = ['face', 'beast', 'grant', 'away', 'verdict', 'treat', 'power', 'exploration', 'temple']

/** Rows are kept or left out by quest or by kind. The core is always kept. */
function groupOf(state: FamilyState, row: Saved): string {
  if (row.kind === 'grudge') return row.questId
  return occurrenceOf(state, row)?.questId ?? (OPTIONAL.includes(row.kind) ? `:${row.kind}` : ':core')
}

/**
 * A quest's rows with the revisions that they need: the recent ones, and back to any that a claim cites.
 * None between is left out, or an older schedule would seem to have gone on for longer.
 */
function withRevisions(state: FamilyState, questId: string, rows: Saved[], since: Day): Saved[] {
  const revisions = revisionsOf(state, questId)
  const cited = new Set(rows.map((row) => (row.kind === 'claim' ? row.revision : '')))
  const numbers = revisions.flatMap(({ id, number }) => (cited.has(id) ? number : []))
  // A late claim is checked against the schedule of its occurrence's day.
  const lateFor = rows.flatMap((row) =>
    row.kind === 'claim' && row.occurrence.day < row.madeOn ? row.occurrence.day : [],
  )
  const oldest = Math.min(inForceOn(revisions, lateFor.reduce(earlierOf, since))?.number ?? 0, ...numbers)
  return [...revisions.filter(({ number }) => number >= oldest), ...rows] as Saved[]
}

/** The revisions of treats and Powers that rows cite. */
function citedBy(state: FamilyState, rows: Saved[]): Saved[] {
  const cited = rows.map((row) => {
    if (row.kind === 'purchase') return state.treat.get(row.cites)
    return row.kind === 'cast' ? state.power.get(row.revision) : undefined
  })
  return [...new Set(cited)].filter((row) => row !== undefined)
}

/** A yearly quest stays off the board for a year, if its hero was away on its day. */
const DAYS_OF_AWAY = 366

function isWanted(row: Saved, today: Day): boolean {
  // No first screen shows a run or a Vale, so each has its own rule. Torches are always kept, or they would come again.
  if (row.kind.startsWith('delve') || row.kind.startsWith('vale')) return false
  if (row.kind === 'away') return row.to === null || row.to >= addDays(today, -DAYS_OF_AWAY)
  return row.kind !== 'quest' && row.kind !== 'writes' && row.kind !== 'opening' && row.kind !== 'import'
}

/**
 * The family's present, in at most `room` as measured by `sizeOf`: enough to paint today's boards
 * and balances with no history at all. What doesn't fit is left out, least needed first, and its
 * pay goes into the summary.
 */
export function presentOf(
  state: FamilyState,
  today: Day,
  room: number,
  sizeOf: (rows: Saved[]) => number,
): Present {
  const through = addDays(today, -1)
  const rows = [...rowsAfter(state, through), ...carriedRows(state, through, today)]
  const isBacking = backsClaims(
    rows.filter((row) => row.kind === 'claim'),
    through,
  )
  const claimed = new Set(rows.flatMap((row) => (row.kind === 'claim' ? occurrenceKey(row.occurrence) : [])))
  const isSpentMove = (row: Saved): boolean =>
    row.kind === 'move' &&
    !claimed.has(occurrenceKey(row.occurrence)) &&
    !isMoveAlive(state, row.occurrence, through)
  const groups = groupBy(
    rows.filter((row) => isWanted(row, today) && !isSpentMove(row)),
    // Notes that nobody reads pile up, and must not crowd out the boards.
    (row) => (row.kind === 'cast' && !row.occurrence && !isBacking(row) ? ':note' : groupOf(state, row)),
  )
  const waiting = waitingClaims(state, today).map(({ claim }) => claim)
  const cards = activeHeroes(state).flatMap(({ id }) => [
    ...boardOf(state, id, today),
    ...snoozedDuties(state, id, today),
  ])
  const urgent = new Set([...cards, ...waiting].map(({ occurrence }) => occurrence.questId))
  const inPlay = groupBy([...cards, ...state.fight.values()], ({ occurrence }) => occurrence.questId)
  const kept = [...(groups.get(':core') ?? []), ...citedBy(state, rows), ...doorstepRows(state)]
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
    const days = (inPlay.get(questId) ?? []).map(({ occurrence }) => occurrence.day)
    const since = days.reduce(earlierOf, addDays(today, -LIMITS.daysBack))
    if (keep(withRevisions(state, questId, own, since))) return
    const todays = own.filter((row) => occurrenceOf(state, row)?.day === today)
    keep(withRevisions(state, questId, todays, today))
  }
  keepEach('away')
  urgent.forEach(keepQuest)
  keepEach('face')
  keepEach('beast')
  keepEach('grant')
  for (const { questId, archived, from } of allQuests(state)) {
    if (!urgent.has(questId) && (!archived || from >= today)) keepQuest(questId)
  }
  // An older revision that is cited must not pass for the newest, so an archived one is kept too.
  for (const row of [...allTreats(state), ...allPowers(state), ...unreadCasts(state)] as Saved[])
    if (!kept.includes(row)) keep([row])
  keepEach('exploration')
  keepEach('temple')
  depthsRows(state).forEach(keep)
  const keptIds = new Set(kept.filter(({ kind }) => kind === 'claim').map(({ id }) => id))
  return {
    rows: [...kept, { ...summaryBeside(state, kept, through, today), v: FORMAT_VERSION, n: 1, by: '' }],
    hasAllWaiting: waiting.every(({ id }) => keptIds.has(id)),
  }
}
