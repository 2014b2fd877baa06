import fc from 'fast-check'
import { expect } from 'vitest'
import type { QuestPlan } from '@/model/quest'
import type { Claim } from '@/model/rows'
import { PACK_NAMES } from '@/content/pack'
import { giveItem, unlockTool } from '@/services/gm/gear'
import { TOOL_NAMES } from '@/services/items/ItemRules'
import type { Outcome } from '@/services/outcome'
import { mixedQuests } from '@tests/support/builders'
import { aFamily, type TestFamily } from '@tests/support/family'
import { inputOf, type Mix, type Move, moves, play } from '@tests/support/moves'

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
  /** Called for each run. What it returns checks each step. */
  watcher: () => (step: Step) => void
}

const MOST_MOVES = 160

export const heroIdsOf = (family: TestFamily) => [...family.state.hero.keys()]

export const newClaims = ({ before, after }: Step): Claim[] =>
  [...after.state.claim.values()].filter(({ id }) => !before.state.claim.has(id))

function landmarks({ name, outcome, after }: Step): string[] {
  const fights = [...after.state.fight.keys()].map((heroId) => after.condition(heroId))
  return [
    ...(outcome.ok && outcome.changes.length > 0 ? [name, ...outcome.events.map(({ type }) => type)] : []),
    ...fights.flatMap(({ ended }) => (ended ? [`ended: ${ended.why}`] : [])),
    ...fights.flatMap(({ battle }) => (battle?.fight.strikes ? ['struck'] : [])),
  ]
}

/** Plays seeded random runs. Returns all that happened in them: moves that changed something, events, and ends of fights. */
export function walk({ seed, runs, mix, quests = mixedQuests(), watcher }: Walk): Set<string> {
  const reached = new Set<string>()
  const heroes = {
    ada: { heroClass: 'mage' },
    ben: { heroClass: 'healer' },
    cy: { heroClass: 'mage' },
  } as const
  const start = aFamily({ heroes, quests })
  // Two of the three have every tool and a full pack, so that the runs reach what those can do.
  for (const heroId of ['ada', 'ben']) {
    for (const name of TOOL_NAMES) start.must(unlockTool, { heroId, name, unlocked: true })
    for (const item of PACK_NAMES) start.must(giveItem, { heroId, item, count: 1 })
  }
  const property = fc.property(moves(MOST_MOVES, mix), (run) => {
    const after = start.fork()
    const check = watcher()
    for (const move of run) {
      const before = after.fork()
      const input = move.name === 'wait' ? undefined : inputOf(move, after.state, after.now)
      const step = { name: move.name, input, outcome: play(after, move), before, after }
      check(step)
      for (const landmark of landmarks(step)) reached.add(landmark)
    }
  })
  fc.assert(property, { seed, numRuns: runs })
  return reached
}

/** A law proves nothing about what its runs never reached. */
export function expectReached(reached: Set<string>, landmarks: string[]): void {
  expect(landmarks.filter((landmark) => !reached.has(landmark))).toEqual([])
}
