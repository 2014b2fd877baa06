import { HISTORY, LIVE, monthDocument, SUMMARIES } from '@/model/documents'
import { readRow } from '@/model/readRow'
import type { Saved } from '@/model/rows'
import { type FamilyState, stateOf } from '@/model/state'
import { type Day, FORMAT_VERSION, type Instant, type Month } from '@/model/terms'
import { addMonths, earlierOf, lastDayOf } from '@/services/calendar/days'
import { nowIn } from '@/services/calendar/familyCalendar'
import {
  fingerprintThrough,
  firstMonth,
  hasUnsettledDays,
  lastClosableMonth,
} from '@/services/history/closing'
import { summarise } from '@/services/history/condense'
import { hasEveryTally } from '@/services/history/tallies'
import type { Batch, Log } from './log'
import { RecordDamaged, RowDocument } from './RowDocument'
import { openDocuments, rowsOnShelf, type SetAside, type Shelf } from './shelf'

/** The part of the record that is in memory: the live documents, one summary, and the months after it. */
export interface Window {
  shelf: Shelf
  /** The summary's row and the rows that it carries. */
  summaryRows: Saved[]
  closedThrough: Month | null
  state: FamilyState
  setAside: SetAside[]
}

export interface Source {
  disk: Log
  generation: string
  device: string
  clientId: number
  /** See `Link.heldFrom`. */
  heldFrom: Month | null
}

type Checkpoint = Pick<Window, 'summaryRows' | 'closedThrough'>

/** A summary is only a shortcut: one that is damaged or out of date is passed over, and made again. */
async function openSummary({ disk, generation }: Source, month: Month): Promise<Shelf | null> {
  try {
    return await openDocuments(disk, generation, SUMMARIES + month)
  } catch (error) {
    if (error instanceof RecordDamaged) return null
    throw error
  }
}

async function latestCheckpoint(
  source: Source,
  live: FamilyState,
  first: Month,
  last: Month,
): Promise<Checkpoint> {
  for (let month = last; month >= first; month = addMonths(month, -1)) {
    const covers = fingerprintThrough(live, month)
    const summary = rowsOnShelf((await openSummary(source, month)) ?? new Map()).find(
      (row) =>
        row.kind === 'summary' && (source.heldFrom !== null || (row.covers === covers && hasEveryTally(row))),
    )
    const carried = summary?.kind === 'summary' ? summary.carried.map(readRow) : []
    if (summary && carried.every((reading) => reading.status === 'ok')) {
      return { summaryRows: [summary, ...carried.map(({ row }) => row)], closedThrough: month }
    }
  }
  return { summaryRows: [], closedThrough: null }
}

/** A month that is known to have been written to must have its document. */
export function checkNoneMissing(
  live: FamilyState,
  shelf: Pick<Shelf, 'has'>,
  isOpen: (month: Month) => boolean,
): void {
  for (const { heroId, months } of live.writes.values()) {
    const isLost = (month: Month): boolean => isOpen(month) && !shelf.has(monthDocument(month, heroId))
    if (Object.keys(months).some(isLost)) throw new RecordDamaged('A month is missing')
  }
}

/** Sums one month after another, so that ten years are never in memory at once. */
async function closeMonths(
  source: Source,
  liveRows: Saved[],
  from: Checkpoint,
  { first, last, today }: { first: Month; last: Month; today: Day },
  setAside: SetAside[],
): Promise<{ checkpoint: Checkpoint; updates: Batch['updates'] }> {
  const { disk, generation, device, clientId } = source
  const updates: Batch['updates'] = []
  let checkpoint = from
  for (
    let month = from.closedThrough ? addMonths(from.closedThrough, 1) : first;
    month <= last;
    month = addMonths(month, 1)
  ) {
    const own = `${HISTORY}${month}/`
    const shelf = await openDocuments(disk, generation, checkpoint.closedThrough ? own : HISTORY, own)
    const state = stateOf([...liveRows, ...checkpoint.summaryRows, ...rowsOnShelf(shelf, setAside)])
    checkNoneMissing(state, shelf, (each) => each === month)
    if (hasUnsettledDays(state, lastDayOf(month), today)) break
    const summary = summarise(state, lastDayOf(month), today)
    const row = { ...summary, covers: fingerprintThrough(state, month), v: FORMAT_VERSION, n: 1, by: device }
    const document = (await openSummary(source, month))?.get(SUMMARIES + month) ?? new RowDocument()
    const { data, whole } = document.edit([{ op: 'put', row }], clientId, true)
    updates.push({ doc: `${generation}/${SUMMARIES}${month}`, data, whole })
    checkpoint = { summaryRows: [row, ...summary.carried], closedThrough: month }
  }
  return { checkpoint, updates }
}

/** Old months are read one at a time, so that a page can draw while years are being opened. */
async function openMonths(
  { disk, generation }: Source,
  opensAt: Month,
  { first, today }: { first: Month; today: Day },
  setAside: SetAside[],
): Promise<{ months: Shelf; rows: Saved[] }> {
  const months: Shelf = new Map()
  const rows: Saved[][] = []
  for (let start = opensAt, month = opensAt || first; ; start = month = addMonths(month, 1)) {
    const isRecent = month > lastClosableMonth(today)
    const shelf = await openDocuments(disk, generation, HISTORY + start, HISTORY + (isRecent ? '' : month))
    shelf.forEach((document, name) => months.set(name, document))
    rows.push(rowsOnShelf(shelf, setAside))
    if (isRecent) return { months, rows: rows.flat() }
  }
}

export function stateOfWindow({
  shelf,
  summaryRows,
}: Pick<Window, 'shelf' | 'summaryRows'>): Pick<Window, 'state' | 'setAside'> {
  const setAside: SetAside[] = []
  return { state: stateOf([...summaryRows, ...rowsOnShelf(shelf, setAside)]), setAside }
}

/**
 * Opens the recent months, and all from `from` on if it is given. It also gives the summaries that it
 * had to make on the way, for the caller to save.
 */
export async function openWindow(
  source: Source,
  at: Instant,
  from: Month | null,
): Promise<{ window: Window; summaries: Batch['updates'] }> {
  const { disk, generation, heldFrom } = source
  const setAside: SetAside[] = []
  const liveShelf = await openDocuments(disk, generation, LIVE)
  const liveRows = rowsOnShelf(liveShelf, setAside)
  const live = stateOf(liveRows)
  const today = nowIn(live, at).day
  const first = firstMonth(live, today)
  // While the old months are on their way nothing can be summed again, so the summary that came stands.
  const last = heldFrom
    ? addMonths(heldFrom, -1)
    : earlierOf(lastClosableMonth(today), from ? addMonths(from, -1) : '~')
  const found = await latestCheckpoint(source, live, first, last)
  const { checkpoint, updates } = await closeMonths(source, liveRows, found, { first, last, today }, setAside)
  const opensAt = checkpoint.closedThrough ? addMonths(checkpoint.closedThrough, 1) : ''
  const { months, rows } = await openMonths(source, opensAt, { first, today }, setAside)
  checkNoneMissing(live, months, (month) => month >= opensAt)
  const state = stateOf([...checkpoint.summaryRows, ...liveRows, ...rows])
  return {
    window: { ...checkpoint, shelf: new Map([...liveShelf, ...months]), state, setAside },
    summaries: updates,
  }
}
