import { describe, expect, it } from 'vitest'
import type { Area } from '@/content/vale/area'
import type { ElementId } from '@/content/vale/elements'
import { belongsIn } from '@/model/ownership'
import { documentOf } from '@/model/documents'
import { rowsOf, stateOf } from '@/model/state'
import { aQuest } from '@tests/support/builders'
import { aFamily, found, type TestFamily } from '@tests/support/family'
import { furnish } from '@tests/support/furnish'
import { actionOf, play } from '@tests/support/moves'
import { AREAS } from '@tests/support/vale/areas'
import { meet, putRows, stockVale, stroll, valeIn, whereIn } from '@tests/support/vale/family'
import { giveItem, unlockTool } from '../../gm/gear'
import { archiveHero, eraseHero } from '../../gm/heroes'
import { acceptClock, changeSettings } from '../../gm/settings'
import { changeValeHours } from '../../gm/valeHours'
import { playLeftMs } from '../../hero/playTime'
import { presentOf } from '../../history/present'
import { recoveredRows } from '../../history/recovery'
import { consumeItem } from '../../items/consume'
import { countInPack } from '../../items/pack'
import { doorstepCount } from '../goods/doorstep'
import type { Move } from '../moves'
import { moveInVale } from './actions'
import { canRun, factsOf, valeClockOf } from './facts'
import { valeOf } from './saved'

const heroId = 'ada'
const FAMILIAR = { mud: 2, water: 1, egg: 1, daisy: 1 }
const MAKE_LIFE: Move = { type: 'cast', spell: 'makeLife' }
const INVISIBILITY: Move = { type: 'cast', spell: 'invisibility' }

const pick = (element: ElementId, area: Area = AREAS.village): Move => ({
  type: 'gather',
  patch: found(area.patches.find((patch) => patch.element === element)).id,
})
const input = (move: Move) => ({ heroId, move, where: whereIn('village') })
const inPack = (family: TestFamily, item: 'Carrot' | 'Apple' | 'Bomb') =>
  countInPack(family.state, heroId, item, family.today)
const hurt = (family: TestFamily, hp: number) => putRows(family, { ...family.condition().vitals, hp })
const doorstep = (family: TestFamily) => doorstepCount(factsOf(family.state, family.condition(), family.now))

function withGoods(goods = {}): TestFamily {
  const family = aFamily()
  stockVale(family, goods)
  return family
}

describe('a move in the Vale', () => {
  it('saves the Vale that the rules played, in rows that a hero device may write', () => {
    const family = withGoods({ ...FAMILIAR, leather: 1, rope: 1, timber: 3, stone: 2 })
    const pet = found(stroll(family, MAKE_LIFE).vale.pets[0]).id
    const moves: Move[] = [
      { type: 'cast', spell: 'sack' },
      { type: 'fitSack', pet },
      { type: 'stow', pet, element: 'stone', count: 1 },
      { type: 'cast', spell: 'table' },
    ]
    for (const move of moves)
      expect(stroll(family, move).vale).toEqual({ ...valeIn(family), met: expect.anything() })
    expect(valeIn(family)).toMatchObject({ pets: [{ sack: { stone: 1 } }], pieces: [{ piece: 'table' }] })
    expect(valeIn(family).bag).toEqual({})
    const rows = rowsOf(family.state).filter(({ kind }) => kind.startsWith('vale'))
    expect(rows.filter((row) => !belongsIn(row, documentOf(row)))).toEqual([])
  })

  it('writes only what changed, and leaves the same Vale if nothing did', () => {
    const family = withGoods(FAMILIAR)
    stroll(family, MAKE_LIFE)
    const kinds = (move: Move) => {
      const outcome = family.act(moveInVale, input(move))
      return outcome.ok && outcome.changes.map(({ row }) => row.kind)
    }
    expect(kinds({ type: 'arrive' })).toEqual(['valeLedger', 'played'])
    const vale = valeOf(family.state, heroId, family.today)
    expect(kinds({ type: 'arrive' })).toEqual(['played'])
    expect(valeOf(family.state, heroId, family.today)).toBe(vale)
  })

  it('is refused in the rules’ own words', () => {
    const refusal = { code: 'game-rule', line: { key: 'valeGoods.cast.unknown' } }
    expect(aFamily().act(moveInVale, input(MAKE_LIFE))).toMatchObject({ refusal })
  })

  it('waits for chores, counts as play time, and stops when that is up', () => {
    const family = aFamily({ quests: [aQuest()] })
    expect(family.refusal(moveInVale, input({ type: 'arrive' }))).toBe('chores-first')
    family.claim()
    family.must(changeSettings, { playMinutes: 1 })
    for (let half = 0; half < 3; half++) stroll(family.wait(0.5), { type: 'arrive' })
    expect(playLeftMs(family.state, heroId, family.today)).toBe(0)
    expect(family.refusal(moveInVale, input({ type: 'arrive' }))).toBe('time-is-up')
  })

  it('keeps what a later version named, and passes over it', () => {
    const family = withGoods({ mistWisp: 1, breeze: 1, ice: 1 })
    const ledger = { goods: { amber: 2 }, met: ['amber'], spells: ['fly'], marks: { flown: 1 }, usedOn: {} }
    const pet = { heroId, name: 'Puff', since: family.at, place: 'home', hasSack: false } as const
    putRows(
      family,
      { kind: 'valeLedger', id: 'ada/tablet', heroId, ...ledger },
      { kind: 'valeCharms', id: heroId, heroId, until: { flight: family.at + 1 } },
      { kind: 'valePet', id: 'ada/puff', ...pet, species: 'dragon', price: null },
      { kind: 'valePet', id: 'ada/hop', ...pet, species: 'frog', price: { amber: 1 } },
      { kind: 'valePiece', id: 'ada/harp', heroId, piece: 'constructor', spot: null },
    )
    stroll(family, INVISIBILITY)
    stroll(family, { type: 'namePet', pet: 'hop', name: 'Hop' })
    const { bag, pets, pieces, charms } = valeIn(family)
    expect([bag, pets.length, pieces, Object.keys(charms)]).toEqual([{}, 1, [], ['invisibility']])
    expect(family.state.valeLedger.get('ada/tablet')).toMatchObject(ledger)
    expect(family.state.valeCharms.get(heroId)?.until).toHaveProperty('flight')
    expect(family.state.valePet.get('ada/hop')).toMatchObject({ name: 'Hop', price: { amber: 1 } })
  })
})

describe('the pack', () => {
  it('takes the food that is picked, which heals when it is eaten', () => {
    const family = aFamily()
    hurt(family, 20)
    const picked = stroll(family, pick('apple')).vale.bag.apple ?? 0
    stroll(family, { type: 'eat', element: 'apple' })
    expect([inPack(family, 'Apple'), family.condition().hp]).toEqual([picked - 1, 30])
  })

  it('takes a Bomb that is made', () => {
    const family = withGoods({ iron: 1, fizzPowder: 2, ember: 2, thread: 1 })
    stroll(family, { type: 'cast', spell: 'bomb' })
    expect(inPack(family, 'Bomb')).toBe(1)
  })

  it('counts Carrots that are eaten anywhere, but not one that is spent', () => {
    const family = withGoods({ glass: 2, ribbon: 1 })
    family.must(giveItem, { heroId, item: 'Carrot', count: 3 })
    hurt(family, 20)
    stroll(family, { type: 'cast', spell: 'goggles' })
    expect(valeIn(family).carrots).toEqual({ eaten: 0, lastAt: null })
    stroll(family, { type: 'eat', element: 'carrot' })
    family.wait(5).must(consumeItem, { heroId, item: 'Carrot' })
    expect([valeIn(family).carrots, inPack(family, 'Carrot')]).toEqual([{ eaten: 2, lastAt: family.at }, 0])
  })
})

describe('two devices that play apart', () => {
  it('add up what they gained, and each knows what the other picked and made', () => {
    const tablet = withGoods({ mud: 4, water: 2, egg: 2, daisy: 2 })
    const phone = tablet.fork('phone')
    for (const device of [tablet, phone]) stroll(device, MAKE_LIFE)
    const { clover } = stroll(tablet, pick('clover')).vale.bag
    const { tulip } = stroll(phone, pick('tulip')).vale.bag
    meet(tablet, phone)
    expect([valeIn(tablet).bag, valeIn(tablet).pets.length]).toEqual([{ clover, tulip }, 2])
    expect(tablet.refusal(moveInVale, input(pick('tulip')))).toBe('game-rule')
  })

  it('owe nothing for what both spent, and forgive it only once', () => {
    const tablet = withGoods(FAMILIAR)
    const phone = tablet.fork('phone')
    for (const device of [tablet, phone]) stroll(device, MAKE_LIFE)
    meet(tablet, phone)
    expect(valeIn(tablet).bag).toEqual({})
    const picked = stroll(tablet, pick('mud')).vale.bag.mud ?? 0
    expect(valeIn(tablet).bag).toEqual({ mud: picked })
    stroll(phone, pick('mud'))
    meet(tablet, phone)
    expect(valeIn(tablet).bag).toEqual({ mud: 2 * picked })
  })

  it('owe nothing for an Apple that both ate, and forgive it only once', () => {
    const tablet = aFamily()
    tablet.must(giveItem, { heroId, item: 'Apple', count: 1 })
    hurt(tablet, 20)
    const phone = tablet.fork('phone')
    for (const device of [tablet, phone]) stroll(device, { type: 'eat', element: 'apple' })
    meet(tablet, phone)
    const picked = stroll(tablet, pick('apple')).vale.bag.apple ?? 0
    expect(inPack(tablet, 'Apple')).toBe(picked)
    stroll(phone, pick('apple'))
    meet(tablet, phone)
    expect(inPack(tablet, 'Apple')).toBe(2 * picked)
  })

  it('keep a sack’s load, though the copy of the pet that wins never wore it', () => {
    const tablet = withGoods({ ...FAMILIAR, leather: 1, rope: 1, stone: 1 })
    const pet = found(stroll(tablet, MAKE_LIFE).vale.pets[0]).id
    const phone = tablet.fork('phone')
    stroll(tablet, { type: 'cast', spell: 'sack' })
    stroll(tablet, { type: 'fitSack', pet })
    stroll(tablet, { type: 'stow', pet, element: 'stone', count: 1 })
    for (const name of ['Pod', 'Podge']) stroll(phone, { type: 'namePet', pet, name })
    meet(tablet, phone)
    expect(valeIn(tablet).pets).toMatchObject([{ name: 'Podge', sack: { stone: 1 } }])
  })
})

describe('after a clock that ran a year ahead', () => {
  it('its charm is over, and what was picked grows back the day after the date is confirmed', () => {
    const family = withGoods({ mistWisp: 2, breeze: 2, ice: 2 }).goTo('2027-09-14')
    stroll(family, INVISIBILITY)
    stroll(family, pick('mud'))
    expect(valeIn(family.goTo('2026-09-14')).charms).toEqual({})
    stroll(family, INVISIBILITY)
    expect(valeIn(family).charms).toEqual({ invisibility: family.at + 60_000 })
    family.must(acceptClock, null)
    expect(family.refusal(moveInVale, input(pick('mud')))).toBe('game-rule')
    expect(family.goTo('2026-09-15').refusal(moveInVale, input(pick('mud')))).toBeNull()
  })

  it('its Carrots don’t hide one that is eaten now', () => {
    const family = aFamily()
    family.must(giveItem, { heroId, item: 'Carrot', count: 3 })
    for (const moment of ['2027-09-14', '2026-09-14 20:00', '2026-09-14 09:00'])
      stroll(family.goTo(moment), { type: 'eat', element: 'carrot' })
    expect(valeIn(family).carrots.lastAt).toBe(family.at)
  })
})

describe('the family', () => {
  it('runs only a hero who has the Pegasus Boots', () => {
    const family = aFamily()
    family.must(unlockTool, { heroId, name: 'Pegasus Boots', unlocked: true })
    expect(['ada', 'ben'].map((id) => canRun(family.state, id, family.today))).toEqual([true, false])
  })

  it.each([
    ['06:00', '07:00', null],
    ['00:30', '23:30', null],
    ['', '17:00', 'dawn: not-a-time'],
    ['07:00', '24:00', 'dusk: not-a-time'],
    ['18:00', '17:00', 'dusk: dawn-after-dusk'],
    ['07:00', '07:59', 'dusk: short-day'],
    ['00:29', '23:30', 'dusk: short-night'],
  ])('with dawn at %s and dusk at %s is told: %s', (dawn, dusk, problem) => {
    const family = aFamily()
    expect(family.refusal(changeValeHours, { dawn, dusk })).toBe(problem)
    expect(valeClockOf(family.state)).toMatchObject(
      problem ? { dawn: '07:00', dusk: '17:00' } : { dawn, dusk },
    )
  })

  it('keeps one small row of a Vale in its snapshot, so that no claim fills the doorstep twice', () => {
    const family = aFamily({ quests: [aQuest()] })
    stockVale(family, FAMILIAR)
    family.approve(family.claim())
    expect(doorstep(family)).toBe(3)
    stroll(family, { type: 'collect' }, 'home')
    stroll(family, MAKE_LIFE)
    const snapshot = { ...presentOf(family.state, family.today, Infinity, () => 0), savedAt: family.at }
    expect(snapshot.rows.filter(({ kind }) => kind.startsWith('vale'))).toMatchObject([{ goods: {} }])
    const rebuilt = (salvaged = rowsOf(family.state)) =>
      Object.assign(family.fork(), { state: stateOf(recoveredRows(salvaged, snapshot, family.context)) })
    expect(doorstep(rebuilt([]))).toBe(0)
    expect(valeIn(rebuilt())).toEqual(valeIn(family))
  })

  it('forgets an erased hero’s Vale and drawings, and a sibling’s piece of one is passed over', () => {
    const family = withGoods(FAMILIAR)
    stroll(family, MAKE_LIFE)
    const drawn = {
      id: 'ada/moon',
      heroId,
      name: 'Moon',
      sort: 'item',
      pixels: '1'.repeat(256),
      sentAt: 1,
    } as const
    putRows(
      family,
      { kind: 'valeDrawing', ...drawn, removed: false },
      { kind: 'valeReview', ...drawn, answer: 'approved' },
      { kind: 'valePiece', id: 'ben/moon', heroId: 'ben', piece: 'drawn/ada/moon', spot: null },
    )
    expect(valeIn(family, 'ben').pieces).toHaveLength(1)
    family.must(archiveHero, { heroId, archived: true })
    family.must(eraseHero, { heroId })
    expect(rowsOf(family.state).filter(({ kind }) => kind.startsWith('vale'))).toMatchObject([
      { heroId: 'ben' },
    ])
    expect(valeIn(family, 'ben').pieces).toEqual([])
  })
})

it('the property tests’ random moves in the Vale go through, and are of many kinds', () => {
  const family = furnish(aFamily())
  const types = new Set<string>()
  for (let seed = 0; seed < 150; seed++) {
    const move = { name: 'moveInVale', seed } as const
    types.add((found(actionOf(move, family.wait(20).state, family.now)).input as { move: Move }).move.type)
    expect(play(family, move).ok).toBe(true)
  }
  expect([...types]).toEqual(
    expect.arrayContaining(['gather', 'search', 'cast', 'mix', 'trade', 'answer', 'call']),
  )
})
