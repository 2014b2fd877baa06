import { expect, test } from 'vitest'
import { aFamily, found, type TestFamily } from '@tests/support/family'
import { allHeroes } from '../hero/roster'
import { done, put } from '../outcome'
import { archiveHero } from './heroes'
import { moveHero } from './heroOrder'

const orderOf = ({ state }: TestFamily) => allHeroes(state).map(({ id }) => id)

test('a hero changes places with their neighbour, and stops at the ends', () => {
  const family = aFamily()
  family.must(moveHero, { heroId: 'ben', by: -1 })
  family.must(moveHero, { heroId: 'ben', by: -1 })
  family.must(moveHero, { heroId: 'cy', by: 1 })
  expect(orderOf(family)).toEqual(['ben', 'ada', 'cy'])
})

test('an archived hero is stepped over, and can’t be moved', () => {
  const family = aFamily()
  family.must(archiveHero, { heroId: 'ben', archived: true })
  family.must(moveHero, { heroId: 'ada', by: 1 })
  expect(orderOf(family)).toEqual(['cy', 'ben', 'ada'])
  expect(family.refusal(moveHero, { heroId: 'ben', by: 1 })).toBe('no-such-hero')
})

test('two heroes who were given the same place can still be swapped', () => {
  const family = aFamily()
  family.must((state) => done([put({ ...found(state.hero.get('cy')), order: 2 })]), null)
  family.must(moveHero, { heroId: 'cy', by: -1 })
  expect(orderOf(family)).toEqual(['ada', 'cy', 'ben'])
})
