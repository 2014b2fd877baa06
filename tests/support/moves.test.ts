import fc from 'fast-check'
import { describe, expect, it, vi } from 'vitest'
import { emptyState } from '@/model/state'
import { mixedQuests } from './builders'
import { aFamily } from './family'
import { GM_MOVES, HERO_MOVES, moves, play, runMove } from './moves'

const madeForHeroes = vi.hoisted(() => new Set<unknown>())

vi.mock(import('@/services/hero/heroAction'), async (original) => {
  const { heroAction } = await original()
  const noting: typeof heroAction = (act) => {
    const action = heroAction(act)
    madeForHeroes.add(action)
    return action
  }
  return { heroAction: noting }
})

const modules = import.meta.glob<object>(['/src/services/**/*.ts', '!**/*.test.ts'], { eager: true })
const sources = import.meta.glob<string>(
  ['/src/services/**/*.ts', '!**/*.test.ts', '!/src/services/{setup,history}/**'],
  { eager: true, query: '?raw', import: 'default' },
)

const exported = Object.values(modules).flatMap((module) => Object.entries(module))
const actionsOf = (table: Record<string, { action: unknown }>) =>
  Object.fromEntries(Object.entries(table).map(([name, { action }]) => [name, action]))

describe('the tables of moves', () => {
  it('hold every hero action that the services export', () => {
    const heroActions = exported.filter(([, value]) => madeForHeroes.has(value))
    expect(actionsOf(HERO_MOVES)).toEqual(Object.fromEntries(heroActions))
  })

  it('hold every other action of a family that is set up', () => {
    const names = Object.values(sources).flatMap((source) =>
      [...source.matchAll(/^export const (\w+): Action</gm)].map(([, name]) => name),
    )
    expect(actionsOf(GM_MOVES)).toEqual(Object.fromEntries(exported.filter(([name]) => names.includes(name))))
  })
})

describe('a move', () => {
  const runs = fc.sample(moves(150, { gm: 9, setBack: 1 }), { seed: 1, numRuns: 4 })

  it('can be played where there is no family at all', () => {
    const { context } = aFamily()
    for (const name of Object.keys({ ...HERO_MOVES, ...GM_MOVES })) {
      expect(() => runMove(emptyState(), { name: name as never, seed: 1 }, context), name).not.toThrow()
    }
  })

  it('does the same again in the same state', () => {
    for (const run of runs) {
      const one = aFamily({ quests: mixedQuests() })
      const other = one.fork()
      for (const family of [one, other]) for (const move of run) play(family, move)
      expect(other.state).toEqual(one.state)
    }
  })
})
