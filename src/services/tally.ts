import type { Counts } from '@/model/history'
import type { Kind } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import { memoLast } from './memo'

/**
 * Something that is counted for each hero from rows of history, such as their pack. A summary keeps
 * the part that closed months gave, so every tally must be listed in `history/tallies.ts`.
 */
export interface Tally {
  name: string
  of(state: FamilyState, heroId: string, today: Day): Counts
  /** Drops what later days no longer need, before the counts go into a summary. */
  prune(counts: Counts): Counts
}

export interface TallyRule {
  name: string
  /** The tables that `count` reads, directly or not. */
  reads: Kind[]
  /** What a row adds may depend on live rows and on its own occurrence, but on no other history. */
  count(state: FamilyState, add: (heroId: string, key: string, amount: number) => void, today: Day): void
  prune?: Tally['prune']
}

export function defineTally({ name, reads, count, prune = (counts) => counts }: TallyRule): Tally {
  const forAll = memoLast(
    (state: FamilyState, today: Day) => [
      state.summary,
      state.opening,
      ...reads.map((kind) => state[kind]),
      today,
    ],
    (state, today): Map<string, Counts> => {
      const all = new Map<string, Counts>()
      const add = (heroId: string, key: string, amount: number): void => {
        const counts = all.get(heroId) ?? {}
        counts[key] = (counts[key] ?? 0) + amount
        all.set(heroId, counts)
      }
      for (const { tallies } of [...state.summary.values(), ...state.opening.values()]) {
        for (const [heroId, counts] of Object.entries(tallies?.[name] ?? {})) {
          for (const [key, amount] of Object.entries(counts)) add(heroId, key, amount)
        }
      }
      count(state, add, today)
      return all
    },
  )
  return { name, prune, of: (state, heroId, today) => forAll(state, today).get(heroId) ?? {} }
}

/** A `prune` for counts whose keys begin with a day: it keeps the latest `days` of those, and all other keys. */
export function keepingLastDays(days: number): Tally['prune'] {
  const dayIn = (key: string): string => /^\d{4}-\d\d-\d\d/.exec(key)?.[0] ?? ''
  return (counts) => {
    const kept = ['', ...[...new Set(Object.keys(counts).map(dayIn))].sort().slice(-days)]
    return Object.fromEntries(Object.entries(counts).filter(([key]) => kept.includes(dayIn(key))))
  }
}
