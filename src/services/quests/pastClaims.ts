import type { Claim, Kind } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import { reusing } from '../lists'
import { memoLast } from '../memo'

interface SplitClaims {
  /** Claims on occurrences before today. It is the same array for as long as they are the same. */
  past: Claim[]
  fresh: Claim[]
}

const lastPast = new WeakMap<object, Claim[]>()

export const splitClaims = memoLast(
  (state: FamilyState, today: Day) => [state.verdict, state.claim, today],
  (state, today): SplitClaims => {
    const past: Claim[] = []
    const fresh: Claim[] = []
    state.claim.forEach((claim) => (claim.occurrence.day < today ? past : fresh).push(claim))
    const kept = reusing(lastPast.get(state.verdict), past)
    lastPast.set(state.verdict, kept)
    return { past: kept, fresh }
  },
)

/** The tables that a hero's play writes all day long, and that no earlier day's outcome depends on. */
const BUSY: readonly string[] = [
  'claim',
  'writes',
  'vitals',
  'fight',
  'progress',
  'grudge',
  'ambush',
  'played',
  'kit',
  'visit',
  'exploration',
  'freeFight',
  'delve',
  'delveFloor',
  'delveGains',
  'torch',
  'packed',
  'valeLedger',
  'valeCharms',
  'valePet',
  'valePiece',
  'valeDrawing',
] satisfies Kind[]

/**
 * Keeps what is derived from earlier days' claims while a hero plays today, so that a tap costs no
 * more at the end of a month than at its start. `derive` must not depend on today's claims.
 */
export function memoOnPast<Value>(
  derive: (state: FamilyState, past: Claim[], today: Day, heroId: string) => Value,
): (state: FamilyState, today: Day, heroId?: string) => Value {
  const inputs = (state: FamilyState, today: Day): [object, ...unknown[]] => [
    splitClaims(state, today).past,
    today,
    ...Object.entries(state).flatMap(([kind, table]) => (BUSY.includes(kind) ? [] : [table])),
  ]
  const byHero = memoLast(inputs, () => new Map<string, Value>())
  return (state, today, heroId = '') => {
    const known = byHero(state, today)
    if (!known.has(heroId)) known.set(heroId, derive(state, splitClaims(state, today).past, today, heroId))
    return known.get(heroId) as Value
  }
}
