import type { Saved } from '@/model/rows'
import type { FamilyState } from '@/model/state'

/** Every launch reads the snapshot, so it must not grow with the years. */
const MOST_PAST_RUNS = 12

/**
 * What a snapshot keeps of the Depths, most needed first, in lots that are kept whole or not at all.
 * Storage without the run, or the run without it, would lose or double what had passed between them.
 */
export function depthsRows(state: FamilyState): Saved[][] {
  const runs = [...state.delve.values()].map((delve) => [
    delve,
    ...[...state.delveChest.values()].filter(({ heroId }) => heroId === delve.heroId),
    ...[...state.delveFloor.values()].filter(({ id }) => id.startsWith(`${delve.heroId}/${delve.runId}/`)),
  ])
  const ends = [...state.delveEnd.values()].sort((one, other) => other.at - one.at).slice(0, MOST_PAST_RUNS)
  const rest = [...state.delveGains.values(), ...state.delveSettings.values(), ...ends]
  return [...runs, ...rest.map((row) => [row])]
}
