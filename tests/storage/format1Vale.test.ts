/** As for `format1.test.ts`: never change the fixture or these figures. */
import { describe, expect } from 'vitest'
import { factsOf, valeClockOf } from '@/services/vale/family/facts'
import { found, type TestFamily } from '../support/family'
import { stroll } from '../support/vale/family'
import { savedIn } from './support/saves'

const { itOpensWhole } = savedIn('format-1-vale')

const factsIn = (family: TestFamily) => factsOf(family.state, family.condition(), family.now)

function expectWhatASnapshotKeeps(family: TestFamily) {
  const { vale, paidClaims } = factsIn(family)
  expect(valeClockOf(family.state)).toMatchObject({ dawn: '06:30', dusk: '16:00' })
  expect([vale.marks.collected, paidClaims, vale.carrots.eaten]).toEqual([78, 84, 1])
}

function expectTheVale(family: TestFamily) {
  const { vale, creations } = factsIn(family)
  expectWhatASnapshotKeeps(family)
  expect(vale).toMatchObject({
    bag: { water: 2, tulip: 2, ice: 2, leather: 1 },
    usedOn: { 'picked/village/mud': '2026-11-23' },
    charms: { invisibility: 1796454060000 },
    pets: [{ species: 'familiar', name: 'Pötty', place: 'following', sack: { tulip: 1 }, price: null }],
    pieces: [{ piece: 'table', spot: { x: 11, y: 4, turn: 0 } }],
  })
  expect([vale.bag.rope, vale.bag.timber, vale.spells.length]).toEqual([undefined, undefined, 12])
  expect(creations).toMatchObject([{ name: 'Moon lamp', sort: 'furniture', pixels: '0a'.repeat(128) }])
  expect(family.state.valeDrawing.get(found(creations[0]).id)?.removed).toBe(false)

  const pet = found(vale.pets[0]).id
  expect(stroll(family.fork(), { type: 'stow', pet, element: 'tulip', count: -1 }).vale.bag.tulip).toBe(3)
}

describe('a family saved in format 1, with each kind of row of the Vale', () => {
  itOpensWhole(expectTheVale, expectWhatASnapshotKeeps)
})
