import { after, aGame, aMoment } from '@tests/support/vale/games'
import { aPet, MEADOW, refusalOf } from '@tests/support/vale/meadow'
import { describe, expect, it } from 'vitest'
import type { ElementId, Stock } from '@/content/vale/elements'
import { SPELL_IDS, type SpellId } from '@/model/vale/terms'
import { charmLeftMs, type Game, hasGoggles, type Vale } from '../game'
import type { Move } from '../moves'
import { followers, isTamedToday, spareSacks } from '../pets/pets'

const NOON = aMoment().at
const LIFE: Stock = { mud: 2, water: 1, egg: 1, daisy: 1 }
const cast = (spell: SpellId, animal?: string): Move => ({ type: 'cast', spell, animal })
const aMage = (bag: Stock, vale: Partial<Vale> = {}, rest: Partial<Game> = {}): Game =>
  aGame(MEADOW, { spells: [...SPELL_IDS], bag, ...vale }, rest)

describe('spells', () => {
  it('one must be known, and its elements had', () => {
    expect(refusalOf(aMage(LIFE, { spells: [] }), cast('makeLife'))).toBe('cast.unknown')
    expect(refusalOf(aMage(LIFE), cast('fly' as SpellId))).toBe('cast.unknown')
    expect(refusalOf(aMage({ ...LIFE, mud: 1 }), cast('makeLife'))).toBe('bag.short')
  })

  it('Make Life makes a familiar that follows', () => {
    const { vale, beats } = after(aMage(LIFE), cast('makeLife'))
    expect([vale.bag, vale.marks]).toEqual([{}, { 'cast/makeLife': 1 }])
    expect(vale.pets).toMatchObject([{ species: 'familiar', place: 'following', since: NOON, sack: null }])
    expect(beats).toEqual([
      { type: 'cast', spell: 'makeLife' },
      { type: 'new-pet', pet: vale.pets[0]?.id },
    ])
  })

  it('Make Frog is Make Life with Slime Mould in place of some of the Mud', () => {
    const { vale } = after(aMage({ ...LIFE, slimeMould: 1 }), cast('makeFrog'))
    expect([vale.bag, vale.pets[0]?.species]).toEqual([{ mud: 1 }, 'frog'])
  })

  it('Tame takes an animal that is beside the hero from its round, for that day', () => {
    const game = aMage({ clover: 2, apple: 2, sprout: 2, salt: 2 }, {}, { beside: ['billy', 'ghost'] })
    for (const animal of ['hoppy', 'ghost'])
      expect(refusalOf(game, cast('tame', animal))).toBe('cast.noAnimal')
    const tamed = after(game, cast('tame', 'billy'))
    expect([tamed.vale.bag, tamed.vale.pets[0]?.species]).toEqual([
      { clover: 1, apple: 1, sprout: 1, salt: 1 },
      'goat',
    ])
    expect(refusalOf(tamed, cast('tame'))).toBe('cast.noAnimal')
    const isGone = (day: string): boolean => isTamedToday(tamed.vale, 'farHop', 'billy', day)
    expect([isGone('2026-03-02'), isGone('2026-03-03')]).toEqual([true, false])
  })

  it('Sack makes a sack that waits for a pet, and spells draw from it', () => {
    const sewn = after(aMage({ ...LIFE, leather: 1, rope: 1 }, { pets: [aPet('mule')] }), cast('sack'))
    const laden = after(
      sewn,
      { type: 'fitSack', pet: 'mule' },
      { type: 'stow', pet: 'mule', element: 'mud', count: 2 },
    )
    expect([spareSacks(sewn.vale), spareSacks(laden.vale)]).toEqual([1, 0])
    const { vale } = after(laden, cast('makeLife'))
    expect([vale.bag, vale.pets[0]?.sack, vale.pets.length]).toEqual([{}, {}, 2])
    const left = after(laden, { type: 'call', pet: 'mule', place: 'home' })
    expect(refusalOf(left, cast('makeLife'))).toBe('bag.short')
  })

  it('a new sack is spare even after two devices each made and fitted one', () => {
    const pets = [aPet('one', { sack: {} }), aPet('two', { sack: {} })]
    const game = aMage({ leather: 1, rope: 1 }, { pets, marks: { sacks: 1 } })
    expect([spareSacks(game.vale), spareSacks(after(game, cast('sack')).vale)]).toEqual([0, 1])
  })

  it.each([
    ['invisibility', 60_000, { mistWisp: 1, breeze: 1, ice: 1 }],
    ['snailImmunity', 300_000, { shell: 1, lotus: 1, olive: 1 }],
    ['shrink', 180_000, { chestnut: 1, fallenLeaf: 1, grapes: 1 }],
  ] as const)('%s lasts %i ms, is never wasted, and can be ended', (charm, ms, bag) => {
    const charmed = after(aMage(bag), cast(charm))
    expect([charmed.vale.bag, charmLeftMs(charmed.vale, charm, NOON)]).toEqual([{}, ms])
    const refilled = { ...charmed, vale: { ...charmed.vale, bag } }
    expect(refusalOf(refilled, cast(charm))).toBe('cast.running')
    const ended = after(refilled, { type: 'endCharm', charm })
    expect(refusalOf(ended, { type: 'endCharm', charm })).toBe('cast.notRunning')
    expect(refusalOf(ended, cast(charm))).toBeUndefined()
  })

  it('Goggles makes the goggles, and then a spare pair on a stand', () => {
    const first = after(aMage({ glass: 4, ribbon: 2, carrot: 2 }), cast('goggles'))
    expect([hasGoggles(first.vale), first.vale.pieces]).toEqual([true, []])
    const { vale } = after(first, cast('goggles'))
    expect([vale.bag, vale.pieces.map(({ piece }) => piece)]).toEqual([{}, ['goggleStand']])
  })

  it('Bomb makes one Bomb', () => {
    const { vale, beats } = after(aMage({ iron: 1, fizzPowder: 2, ember: 2, thread: 1 }), cast('bomb'))
    expect([vale.bag, beats]).toEqual([{}, [{ type: 'cast', spell: 'bomb' }, { type: 'made-bomb' }]])
  })

  it.each([
    ['table', { timber: 3, stone: 1 }],
    ['chair', { timber: 2, reed: 2 }],
    ['chest', { timber: 3, lodestone: 1, pineSprig: 1 }],
  ] as const)('a builder spell makes a %s', (piece, bag) => {
    const { vale } = after(aMage(bag), cast(piece))
    expect([vale.bag, vale.pieces.map((one) => [one.piece, one.spot])]).toEqual([{}, [[piece, null]]])
  })
})

describe('pets', () => {
  it('three follow and the rest live at Home, each with its own name, up to sixteen', () => {
    const casts = Array.from({ length: 16 }, () => cast('makeLife'))
    const full = after(aMage({ mud: 99, water: 99, egg: 99, daisy: 99 }), ...casts)
    const { pets } = full.vale
    expect(pets.slice(2, 4).map(({ place }) => place)).toEqual(['following', 'home'])
    expect(new Set(pets.map(({ name }) => name)).size).toBe(16)
    expect(refusalOf(full, cast('makeLife'))).toBe('pets.tooMany')
    const oneAway = { ...full.vale, pets: [aPet('guest', { place: 'stall' }), ...pets.slice(1)] }
    expect(refusalOf({ ...full, vale: oneAway }, cast('makeLife'))).toBeUndefined()
  })

  it('a fourth is called only once another has gone Home', () => {
    const pets = [
      aPet('a'),
      aPet('b'),
      aPet('c'),
      aPet('d', { place: 'home' }),
      aPet('e', { place: 'stall' }),
    ]
    const game = aMage({}, { pets })
    const come = (pet: string): Move => ({ type: 'call', pet, place: 'following' })
    const refusals = ['a', 'd', 'e', 'f'].map((pet) => refusalOf(game, come(pet)))
    expect(refusals).toEqual(['pets.already.following', 'pets.crowded', 'pets.atStall', 'pets.unknown'])
    const { vale } = after(game, { type: 'call', pet: 'b', place: 'home' }, come('d'))
    expect(followers(vale).map(({ id }) => id)).toEqual(['a', 'c', 'd'])
  })

  it('a pet wears one sack, which holds 12 of each element and no food', () => {
    const pets = [
      aPet('mule', { sack: { mud: 11, egg: 2 } }),
      aPet('bare'),
      aPet('far', { place: 'home', sack: {} }),
    ]
    const game = aMage({ mud: 12, apple: 1 }, { pets })
    const stow = (element: ElementId, count: number, pet = 'mule'): Move => ({
      type: 'stow',
      pet,
      element,
      count,
    })
    const refused: [Move, string][] = [
      [{ type: 'fitSack', pet: 'mule' }, 'pets.hasSack'],
      [{ type: 'fitSack', pet: 'bare' }, 'pets.noSpareSack'],
      [stow('mud', 1, 'bare'), 'pets.noSack'],
      [stow('mud', 1, 'far'), 'pets.notHere'],
      [stow('mud', 2), 'pets.sackFull'],
      [stow('mud', -1), 'bag.full'],
      [stow('egg', -3), 'pets.tooFew'],
      [stow('apple', 1), 'pets.noFood'],
      [stow('mud', 0.5), 'cannot'],
      [stow('cake' as ElementId, 1), 'cannot'],
    ]
    expect(refused.map(([move]) => refusalOf(game, move))).toEqual(refused.map(([, key]) => key))
    const { vale } = after(game, stow('mud', 1), stow('egg', -2))
    expect([vale.bag, vale.pets[0]?.sack]).toEqual([{ mud: 11, apple: 1, egg: 2 }, { mud: 12 }])
  })

  it('a name is trimmed and limited, and is never read as a key of words', () => {
    const game = aMage({}, { pets: [aPet('a')] })
    const name = (name: string): Move => ({ type: 'namePet', pet: 'a', name })
    const names = ['  Sir \n Hops ', '<b>{n}</b>', '@valeGoods.cannot'].map(
      (typed) => after(game, name(typed)).vale.pets[0]?.name,
    )
    expect(names).toEqual(['Sir Hops', '<b>{n}</b>', 'valeGoods.cannot'])
    const refusals = [' ', 'x'.repeat(21), '🐸'.repeat(20)].map((typed) => refusalOf(game, name(typed)))
    expect(refusals).toEqual(['pets.noName', 'pets.longName', undefined])
  })
})
