import { documentOf, monthDocument } from './documents'
import type { Occurrence } from './quest'
import { isSharedDocument } from './rights'
import type { Kind, Row, Saved } from './rows'

/** Far above what play reaches, and far enough below the schemas' limits that one more can be written. */
const MOST_WRITES = 1e9
const MOST_ATTEMPTS = 1000
const MOST_DEPTH = 8

const isTheHero = ({ id, heroId }: { id: string; heroId: string }): boolean => id === heroId

const isUnderHero = ({ id, heroId }: { id: string; heroId: string | null }): boolean =>
  id.startsWith(`${heroId}/`)

const shareOf = ({
  occurrence: { questId, day, slot },
  heroId,
}: {
  occurrence: Occurrence
  heroId: string
}): string => `${questId}/${day}/${slot}/${heroId}`

/** A device expects a document for each month that is counted, so it must be one that can reach it. */
const isCountOf = ({ id, heroId }: Row<'writes'>, month: string, count: number): boolean =>
  isSharedDocument(monthDocument(month, heroId)) &&
  id.startsWith(`${heroId}/${month.slice(0, 4)}/`) &&
  count > 0 &&
  count <= MOST_WRITES

/**
 * The kinds that a hero's documents hold. Rows of one kind and id are rivals wherever they are filed,
 * so each id names its hero, and no document can hold a rival to a row of another's.
 */
const HERO_ROWS: { [K in Kind]?: (row: Row<K>) => boolean } = {
  kit: isTheHero,
  vitals: isTheHero,
  fight: isTheHero,
  ambush: isTheHero,
  questEffects: isTheHero,
  seen: isTheHero,
  goal: isTheHero,
  friends: isTheHero,
  unlock: isUnderHero,
  badge: isUnderHero,
  wish: isUnderHero,
  stray: isUnderHero,
  visit: isTheHero,
  freeFight: isTheHero,
  exploration: isUnderHero,
  played: isUnderHero,
  delve: isTheHero,
  delveFloor: isUnderHero,
  delveEnd: isUnderHero,
  delveChest: isTheHero,
  delveGains: isUnderHero,
  delveSettings: isTheHero,
  torch: isUnderHero,
  valeLedger: isUnderHero,
  valeCharms: isTheHero,
  valePet: isUnderHero,
  valePiece: isUnderHero,
  valeDrawing: isUnderHero,
  packed: isUnderHero,
  // With its day, the id of one that was answered can't be used again in another month.
  // A reward from a chest has no day, so that two devices find it once. It moves no gold.
  purchase: ({ id, heroId, day, ware }) =>
    id.startsWith(`${heroId}/${day}/`) || (ware === 'treat' && id.startsWith(`${heroId}/chest/`)),
  transfer: isUnderHero,
  cast: isUnderHero,
  triumph: ({ id, heroId, week }) => id === `${heroId}/${week}`,
  grudge: ({ id, heroId, questId }) => id === `${questId}/${heroId}`,
  progress: (row) => row.id === shareOf(row),
  claim: (row) => row.id === `${shareOf(row)}/${row.attempt}` && row.attempt <= MOST_ATTEMPTS,
  writes: (row) => isUnderHero(row) && Object.entries(row.months).every((count) => isCountOf(row, ...count)),
}

/** Yjs can carry more than JSON can: a BigInt, or fields on a prototype, would break a snapshot. */
function isPlain(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return typeof value !== 'bigint'
  const isData = Object.getPrototypeOf(value) === (Array.isArray(value) ? Array : Object).prototype
  return isData && depth > 0 && Object.values(value).every((each) => isPlain(each, depth - 1))
}

/** Whether a row counts in this document. A hero's device can write anything into that hero's. */
export function belongsIn(row: Saved, document: string): boolean {
  if (documentOf(row) !== document) return false
  if (!document.includes('/hero/')) return true
  const isTheirs = HERO_ROWS[row.kind] as ((row: Row) => boolean) | undefined
  return !!isTheirs?.(row) && row.n <= MOST_WRITES && isPlain(row, MOST_DEPTH)
}
