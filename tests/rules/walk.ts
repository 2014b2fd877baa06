import fc from 'fast-check'
import { expect } from 'vitest'
import type { QuestPlan } from '@/model/quest'
import type { Claim, Power } from '@/model/rows'
import type { Outcome } from '@/services/outcome'
import { latestPower } from '@/services/powers/catalog'
import { mixedQuests } from '@tests/support/builders'
import { aFamily, type TestFamily } from '@tests/support/family'
import { withDaysOfQuests } from '@tests/support/fameMoves'
import { furnish } from '@tests/support/furnish'
import { actionOf, type Mix, type Move, moves, play } from '@tests/support/moves'

/** One move of a random run, with the family before and after it. */
export interface Step {
  name: Move['name']
  input: unknown
  outcome: Outcome
  before: TestFamily
  after: TestFamily
}

interface Walk {
  seed: number
  runs: number
  mix?: Mix
  quests?: QuestPlan[]
  prepare?: (start: TestFamily) => unknown
  /** Moves that must have changed something, events, casts and ends of fights. */
  reach: string[]
  /** Called for each run. What it returns checks each step. */
  watcher: (start: TestFamily) => (step: Step) => void
}

const MOST_MOVES = 160
const MOST_MORE_RUNS = 400

/** Of those that need a photo, one needs approval too, and one doesn't. */
export const walkedQuests = (): QuestPlan[] =>
  mixedQuests().map((quest) => ({ ...quest, needsPhoto: ['Room', 'Cat'].includes(quest.title) }))

export const heroIdsOf = (family: TestFamily) => [...family.state.hero.keys()]

export const newClaims = ({ before, after }: Step): Claim[] =>
  [...after.state.claim.values()].filter(({ id }) => !before.state.claim.has(id))

/** The real-life Power that this step cast. */
export function powerCast({ name, input, outcome, before }: Step): Power | undefined {
  if (name !== 'castPower' || !outcome.ok || input === undefined) return undefined
  const power = latestPower(before.state, (input as { powerId: string }).powerId)
  return power?.realm === 'life' ? power : undefined
}

function landmarks(step: Step): string[] {
  const { name, outcome, after } = step
  const fights = [...after.state.fight.keys()].map((heroId) => after.condition(heroId))
  return [
    ...(outcome.ok && outcome.changes.length > 0 ? [name, ...outcome.events.map(({ type }) => type)] : []),
    ...(powerCast(step) ? [`cast: ${powerCast(step)?.boardEffect}`] : []),
    ...fights.flatMap(({ ended }) => (ended ? [`ended: ${ended.why}`] : [])),
    ...fights.flatMap(({ battle }) => (battle?.fight.strikes ? ['struck'] : [])),
  ]
}

/** Plays seeded random runs. A law proves nothing about what its runs never reached, so it plays on, favouring what is missing, until they have. */
export function walk({ mix, quests = walkedQuests(), prepare, reach, watcher, ...usual }: Walk): void {
  const seed = Number(process.env.SEED ?? usual.seed)
  const runs = Number(process.env.RUNS ?? usual.runs)
  const reached = new Set<string>()
  const heroes = {
    ada: { heroClass: 'mage' },
    ben: { heroClass: 'healer' },
    cy: { heroClass: 'mage' },
  } as const
  const start = withDaysOfQuests(furnish(aFamily({ heroes, quests })))
  prepare?.(start)
  const playing = (favour: string[]) =>
    fc.property(moves(MOST_MOVES, { ...mix, favour }), (run) => {
      const after = start.fork()
      const check = watcher(start)
      for (const move of run) {
        const before = after.fork()
        const picked = move.name === 'wait' ? undefined : actionOf(move, after.state, after.now)
        const step = {
          name: move.name,
          input: undefined,
          ...picked,
          outcome: play(after, move),
          before,
          after,
        }
        check(step)
        for (const landmark of landmarks(step)) reached.add(landmark)
      }
    })
  const missing = () => reach.filter((landmark) => !reached.has(landmark))
  fc.assert(playing([]), { seed, numRuns: runs })
  for (let more = 1; more <= MOST_MORE_RUNS && missing().length > 0; more++)
    fc.assert(playing(missing()), { seed: seed * 1000 + more, numRuns: 1 })
  expect(missing(), 'never reached').toEqual([])
}
