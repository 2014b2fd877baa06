import { claimAsJudged, purchaseAsAnswered } from './pins'
import type { Kind, Row, Saved } from './rows'
import { type Day, FORMAT_VERSION } from './terms'

export type Table<K extends Kind> = ReadonlyMap<string, Saved<K>>

/**
 * A family as the rules see it: for each kind, the winning copy of each row. It is never changed
 * in place, and untouched tables are shared, so what is derived from a table can be cached on it.
 */
export type FamilyState = { readonly [K in Kind]: Table<K> }

export interface Change {
  op: 'put' | 'drop'
  row: Row
  /** The first day of history that a row outside the monthly documents alters. */
  affects?: Day
}

export function emptyState(): FamilyState {
  return {
    family: new Map(),
    calendar: new Map(),
    hero: new Map(),
    face: new Map(),
    beast: new Map(),
    away: new Map(),
    secret: new Map(),
    quest: new Map(),
    move: new Map(),
    import: new Map(),
    claim: new Map(),
    verdict: new Map(),
    grant: new Map(),
    stray: new Map(),
    excuse: new Map(),
    swap: new Map(),
    opening: new Map(),
    summary: new Map(),
    writes: new Map(),
    kit: new Map(),
    unlock: new Map(),
    packed: new Map(),
    vitals: new Map(),
    fight: new Map(),
    progress: new Map(),
    grudge: new Map(),
    ambush: new Map(),
    questEffects: new Map(),
    seen: new Map(),
    code: new Map(),
    power: new Map(),
    cast: new Map(),
    noted: new Map(),
    treat: new Map(),
    purchase: new Map(),
    handover: new Map(),
    wish: new Map(),
    goal: new Map(),
    account: new Map(),
    transfer: new Map(),
    payday: new Map(),
    payout: new Map(),
    badge: new Map(),
    friends: new Map(),
    boss: new Map(),
    triumph: new Map(),
    prize: new Map(),
    temple: new Map(),
    admission: new Map(),
    exploration: new Map(),
    visit: new Map(),
    freeFight: new Map(),
    played: new Map(),
    delve: new Map(),
    delveFloor: new Map(),
    delveEnd: new Map(),
    delveChest: new Map(),
    delveGains: new Map(),
    delveSettings: new Map(),
    torch: new Map(),
    valeLedger: new Map(),
    valeCharms: new Map(),
    valePet: new Map(),
    valePiece: new Map(),
    valeDrawing: new Map(),
    valeReview: new Map(),
  }
}

type Tables = Record<Kind, Map<string, Saved>>

function rankOf(row: Saved): number {
  if (row.kind === 'claim') return -row.at
  return row.kind === 'verdict' && row.answer === 'approved' ? 1 : 0
}

/** Between two devices' copies of a row: the most written, an approval or the earlier claim, the device's id. */
export function beats(one: Saved, other: Saved): boolean {
  const lead = one.n - other.n || rankOf(one) - rankOf(other)
  return lead === 0 ? one.by > other.by : lead > 0
}

export function stateOf(rows: Iterable<Saved>): FamilyState {
  const tables = emptyState() as Tables
  for (const row of rows) {
    const rival = tables[row.kind].get(row.id)
    if (!rival || beats(row, rival)) tables[row.kind].set(row.id, row)
  }
  const state = tables as FamilyState
  const pinned = (row: Saved | undefined): unknown => row && tables[row.kind].set(row.id, row)
  state.verdict.forEach((verdict, id) => pinned(claimAsJudged(verdict, state.claim.get(id))))
  state.handover.forEach((handover, id) => pinned(purchaseAsAnswered(handover, state.purchase.get(id))))
  return state
}

export function rowsOf(state: FamilyState): Saved[] {
  return Object.values(state as Tables).flatMap((table) => [...table.values()])
}

/** A put is laid over the row that it replaces, so fields from a later version are kept. */
export function applyChanges(state: FamilyState, changes: readonly Change[], device: string): FamilyState {
  if (changes.length === 0) return state
  const before = state as Tables
  const tables = { ...before }
  for (const { op, row } of changes) {
    if (tables[row.kind] === before[row.kind]) tables[row.kind] = new Map(before[row.kind])
    const table = tables[row.kind]
    const old = table.get(row.id)
    if (op === 'drop') table.delete(row.id)
    else table.set(row.id, { ...old, ...row, v: FORMAT_VERSION, n: (old?.n ?? 0) + 1, by: device } as Saved)
  }
  return tables as FamilyState
}
