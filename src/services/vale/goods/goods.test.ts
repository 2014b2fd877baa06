import { after, aGame, aMoment } from '@tests/support/vale/games'
import { aPet, MEADOW, refusalOf } from '@tests/support/vale/meadow'
import { describe, expect, it } from 'vitest'
import type { ElementId } from '@/content/vale/elements'
import { carrotLeftMs, type Game } from '../game'
import type { Move } from '../moves'
import { entriesOf, whyShort } from './bag'
import { doorstepCount } from './doorstep'

const NOON = aMoment().at
const pick = (patch: string): Move => ({ type: 'gather', patch })
const eat = (element: ElementId): Move => ({ type: 'eat', element })

it('arriving and playing tag leave their marks, and give nothing', () => {
  const { vale } = after(aGame(MEADOW), { type: 'arrive' }, { type: 'playedTag' })
  expect([vale.marks, vale.bag]).toEqual([{ 'visited/farHop': 1, tag: 1 }, {}])
})

describe('gathering', () => {
  it('a patch gives once a day, and nothing to a clock that is set back', () => {
    const picked = after(aGame(MEADOW), pick('mud'))
    expect(picked.beats).toEqual([{ type: 'got', element: 'mud', count: 2, isNew: true }])
    expect(refusalOf(picked, pick('mud'))).toBe('gather.picked')
    expect(refusalOf({ ...picked, moment: aMoment('12:00', '2026-03-01') }, pick('mud'))).toBe(
      'gather.picked',
    )
    const again = after({ ...picked, moment: aMoment('08:00', '2026-03-03') }, pick('mud'))
    expect(again.beats).toEqual([{ type: 'got', element: 'mud', count: 2, isNew: false }])
    expect([again.vale.bag, again.vale.met]).toEqual([{ mud: 4 }, ['mud']])
  })

  it('some patches are only for the night, or for the shrunk', () => {
    const refusals = ['stars', 'berries', 'nothing'].map((id) => refusalOf(aGame(MEADOW), pick(id)))
    expect(refusals).toEqual(['gather.onlyAtNight', 'gather.tooBig', 'notHere'])
    const moment = aMoment('18:00')
    const tiny = aGame(MEADOW, { charms: { shrink: moment.at + 1 } }, { moment })
    expect(after(tiny, pick('stars'), pick('berries')).vale.bag).toEqual({ stardust: 2, tinyBerry: 2 })
  })

  it('the bag holds 12 of each, and with no room the patch stays unpicked', () => {
    expect(after(aGame(MEADOW, { bag: { mud: 11 } }), pick('mud')).vale.bag).toEqual({ mud: 12 })
    expect(refusalOf(aGame(MEADOW, { bag: { mud: 12 } }), pick('mud'))).toBe('bag.full')
  })

  it('more spills into the sack of a pet that follows, but food never does', () => {
    const pets = [aPet('stays', { place: 'home', sack: {} }), aPet('comes', { sack: {} })]
    const { vale } = after(aGame(MEADOW, { bag: { mud: 11, apple: 12 }, pets }), pick('mud'), pick('apples'))
    expect([vale.bag, ...vale.pets.map(({ sack }) => sack)]).toEqual([{ mud: 12, apple: 15 }, {}, { mud: 1 }])
  })
})

describe('the doorstep', () => {
  const COLLECT: Move = { type: 'collect' }
  const atHome = (paidClaims: number): Game => aGame({ ...MEADOW, id: 'home' }, {}, { paidClaims })
  const total = ({ vale }: Game): number => entriesOf(vale.bag).reduce((sum, [, count]) => sum + count, 0)

  it('each paid claim leaves three elements, at Home', () => {
    expect([doorstepCount(atHome(2)), total(after(atHome(2), COLLECT))]).toEqual([6, 6])
    expect(refusalOf(atHome(0), COLLECT)).toBe('doorstep.empty')
    expect(refusalOf({ ...atHome(2), area: MEADOW }, COLLECT)).toBe('doorstep.atHome')
  })

  it('what a claim leaves depends on the seed, and not on when it is taken', () => {
    const { bag } = after(atHome(2), COLLECT).vale
    expect(after({ ...after(atHome(1), COLLECT), paidClaims: 2 }, COLLECT).vale.bag).toEqual(bag)
    const moment = aMoment('12:00', '2026-03-02', { seed: 'other' })
    expect(after({ ...atHome(2), moment }, COLLECT).vale.bag).not.toEqual(bag)
  })

  it('thirteen claims bring every common element, and no food or rare one', () => {
    const { met } = after({ ...after(atHome(10), COLLECT), paidClaims: 13 }, COLLECT).vale
    const some = ['leather', 'mud', 'stardust', 'moonshadow', 'tinyBerry', 'cocoon', 'apple'] as const
    expect([met.length, some.filter((id) => met.includes(id))]).toEqual([39, ['leather', 'mud']])
  })

  it('a claim that is undone takes nothing back, and pays nothing twice', () => {
    const undone = { ...after(atHome(2), COLLECT), paidClaims: 1 }
    expect([1, 2, 3].map((paidClaims) => doorstepCount({ ...undone, paidClaims }))).toEqual([0, 0, 3])
  })

  it('years of claims give ten claims’ worth, and after that none is lost by staying away', () => {
    const arrived = after(atHome(900), COLLECT)
    expect([total(arrived), doorstepCount(arrived)]).toEqual([30, 0])
    const back = after({ ...arrived, paidClaims: 912 }, COLLECT)
    expect([total(back), doorstepCount(back)]).toEqual([60, 6])
  })
})

describe('finds', () => {
  it('one gives once, even to a full bag, and can be read again', () => {
    const search: Move = { type: 'search', find: 'box' }
    const { vale, lines, beats } = after(aGame(MEADOW, { bag: { mud: 12 } }), search, search)
    expect([vale.bag, vale.spells, beats]).toEqual([{ mud: 14 }, ['invisibility'], []])
    expect(lines).toEqual([{ key: 'valeFarHop.finds.box.text' }, { key: 'valeGoods.foundBefore' }])
  })

  it('one in a tiny place is for the shrunk', () => {
    const search: Move = { type: 'search', find: 'throne' }
    expect(refusalOf(aGame(MEADOW), search)).toBe('gather.tooBig')
    const { vale } = after(aGame(MEADOW, { charms: { shrink: NOON + 1 } }), search)
    expect(vale.pieces).toMatchObject([{ piece: 'fairyThrone', spot: null }])
  })
})

describe('eating', () => {
  it.each([
    ['apple', 10],
    ['carrot', 5],
    ['mushroom', 3],
    ['dragonFruit', 12],
  ] as const)('%s heals %i of 12 missing HP', (element, hp) => {
    const { vale, beats, lines } = after(
      aGame(MEADOW, { bag: { [element]: 1 } }, { hpMissing: 12 }),
      eat(element),
    )
    expect([vale.bag, beats, lines[0]?.args?.hp]).toEqual([{}, [{ type: 'ate', element }], hp])
  })

  it('at full HP only a Carrot can be eaten, and it sharpens sight for two minutes', () => {
    const game = aGame(MEADOW, { bag: { apple: 1, carrot: 1, mud: 1 } })
    const refusals = (['apple', 'mud', 'mushroom', 'cake' as ElementId] as const).map((id) =>
      refusalOf(game, eat(id)),
    )
    expect(refusals).toEqual(['eat.full', 'eat.notFood', 'bag.short', 'eat.notFood'])
    const { vale } = after(game, eat('carrot'))
    expect([vale.carrots.eaten, carrotLeftMs(vale, NOON)]).toEqual([1, 120_000])
  })
})

describe('mixing', () => {
  const ROPE: Move = { type: 'mix', makes: 'rope' }

  it('a mix needs no learning, and draws from the bag before a sack', () => {
    const pets = [aPet('mule', { sack: { dryGrass: 5, reed: 1 } })]
    const { vale } = after(aGame(MEADOW, { bag: { dryGrass: 1, reed: 1 }, pets }), ROPE)
    expect([vale.bag, vale.pets[0]?.sack]).toEqual([{ rope: 1 }, { dryGrass: 4, reed: 1 }])
  })

  it('it is refused without its elements, without room, or without a recipe', () => {
    expect(whyShort(aGame(MEADOW, { bag: { reed: 1 } }).vale, { reed: 1, dryGrass: 2 })).toEqual({
      key: 'valeGoods.bag.short',
      args: { name: '@valeGoods.elements.dryGrass.many', n: 2 },
    })
    expect(refusalOf(aGame(MEADOW), ROPE)).toBe('bag.short')
    expect(refusalOf(aGame(MEADOW, { bag: { dryGrass: 2, reed: 1, rope: 12 } }), ROPE)).toBe('bag.full')
    for (const makes of ['mud', 'constructor'] as ElementId[])
      expect(refusalOf(aGame(MEADOW), { type: 'mix', makes })).toBe('mix.unknown')
  })
})
