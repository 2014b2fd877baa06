import { AREAS } from '@tests/support/vale/areas'
import { aMoment } from '@tests/support/vale/games'
import { anArea, Walker } from '@tests/support/vale/strolls'
import { describe, expect, it } from 'vitest'
import { chanceOf } from '../../hash'
import type { Pet } from '../game'
import { cellAt, distance, middleOf, reachable } from '../map/grid'
import type { Figure } from '../scene'
import { arriveIn, mustLeave } from './stroll'
import { nearby, targetAt } from './targets'
import { heroGrid } from './world'

const at = (x: number, y: number) => middleOf([x, y])
const [UP, RIGHT] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
]
const LANE = '@..................P'
const aPet = (id: string, rest: Partial<Pet> = {}): Pet => ({
  ...{ id, species: 'frog', name: id, since: 0, place: 'following', sack: null, price: null },
  ...rest,
})
const aSibling = (x: number, y: number): Figure => ({
  ...{ kind: 'sibling', id: 'owl', heroId: 'owl', facing: 1, isMoving: true },
  ...at(x, y),
})

describe('walking', () => {
  it.each([
    ['walks', 3.2, new Walker(anArea(LANE))],
    ['runs in the boots', 5.5, new Walker(anArea(LANE), {}, { canRun: true })],
    ['creeps when shrunk', 0.32, new Walker(anArea(LANE)).charm('shrink')],
  ])('%s', (_, squares, walker) => {
    walker.tap(at(18, 0)).wait(1000)
    expect(walker.stroll.at.x).toBeCloseTo(0.5 + squares)
  })

  it('goes as near as it can to a square that it cannot reach', () => {
    const walker = new Walker(anArea('@..~. P..~.'))
    expect(walker.go(at(4, 0))).toBeNull()
    expect(walker.stroll.at).toEqual(at(2, 0))
  })

  it('ignores a tap that is nowhere', () => {
    expect(new Walker(anArea(LANE)).tap({ x: NaN, y: 0 }).stroll.walk).toBeNull()
  })

  it('follows someone who moves', () => {
    const walker = new Walker(anArea('@....... ........ P.......'), {}, { others: [aSibling(7, 0)] })
    walker.tap('owl').wait(500)
    walker.world = { ...walker.world, others: [aSibling(0, 2)] }
    expect(walker.wait(2000)).toEqual(['owl'])
    expect(distance(walker.stroll.at, at(0, 2))).toBeLessThan(1.2)
  })

  it('stops in front of the table of someone at work', () => {
    const walker = new Walker(AREAS.village)
    expect(walker.go('carpenter')).toBe('carpenter')
    const keeper = walker.find('carpenter')
    expect(walker.stroll.at.y - keeper.y).toBeCloseTo(2)
    expect(Math.abs(walker.stroll.at.x - keeper.x)).toBeLessThan(0.5)
  })

  it('does not reach what is behind a wall', () => {
    const walker = new Walker(anArea('@.#. P.#.', { finds: [{ id: 'key', at: [3, 0], art: 'key' }] }))
    expect(walker.go('key')).toBeNull()
  })

  it('neither tunnels nor jumps when a tab wakes', () => {
    const walker = new Walker(anArea('@#........ P#........'), {}, { canRun: true })
    walker.frame(RIGHT, 60_000)
    expect(cellAt(walker.stroll.at)).toEqual([0, 0])
    const strider = new Walker(anArea(LANE)).tap(at(18, 0))
    strider.frame(null, 60_000)
    expect(strider.stroll.at.x).toBeCloseTo(1.3)
  })

  it('slides along a wall, and eases into a gap', () => {
    const walker = new Walker(anArea('P.... ##.## @....'))
    walker.wait(700, { x: 1, y: -1 })
    expect(walker.stroll.at.x).toBeGreaterThan(2)
    expect(walker.stroll.at.x).toBeLessThan(2.25)
    walker.wait(1000, UP)
    expect(cellAt(walker.stroll.at)).toEqual([2, 0])
  })
})

describe('portals and doors', () => {
  const street = anArea('.P... ..... @....', { doors: [{ to: 'shop', at: [3, 2] }] })

  it('are reached by a tap on them, but not by a path over them', () => {
    const walker = new Walker(anArea('@.P..'))
    expect(walker.tap(at(4, 0)).wait(2000)).toEqual([])
    expect(walker.go('portal/village')).toBe('portal/village')
  })

  it('are reached once by the keys', () => {
    expect(new Walker(anArea('@.P')).wait(2000, RIGHT)).toEqual(['portal/village'])
  })

  it('let a hero walk past a door, and open when they turn to it', () => {
    const walker = new Walker(street)
    expect(walker.wait(950, RIGHT)).toEqual([])
    expect(walker.wait(300, UP)).toEqual(['door/shop'])
  })

  it('do not send back a hero who arrives with a key still down', () => {
    const walker = new Walker(street)
    walker.stroll = arriveIn(street, 'village')
    expect(walker.stroll.at).toEqual(at(1, 1))
    expect(walker.wait(500, UP)).toEqual([])
    walker.stroll = arriveIn(street, 'village')
    walker.frame()
    expect(walker.wait(500, UP)).toEqual(['portal/village'])
  })

  it('lock the Night Market by day, and turn everyone out of it at dawn', () => {
    const portalAt = (time: string) =>
      new Walker(AREAS.village, {}, { moment: aMoment(time) }).find('portal/market')
    expect(portalAt('16:59')).toMatchObject({ isLocked: true })
    expect(portalAt('17:00')).toMatchObject({ isLocked: false })
    expect(mustLeave({ area: AREAS.market, moment: aMoment('06:59') })).toBe(false)
    expect(mustLeave({ area: AREAS.market, moment: aMoment('07:00') })).toBe(true)
    expect(mustLeave({ area: AREAS.village, moment: aMoment('07:00') })).toBe(false)
  })
})

describe('nobody is stuck', () => {
  const nook = anArea('#::# #o## .@.P', { finds: [{ id: 'crown', at: [2, 0], art: 'crown' }] })

  it('when Shrink ends in a tiny place, which only the shrunk can see into', () => {
    const walker = new Walker(nook, { pets: [aPet('hop')] })
    expect(walker.see('crown')).toBeUndefined()
    expect(walker.charm('shrink').go('crown')).toBe('crown')
    expect(walker.scene.isShrunk).toBe(true)
    expect(walker.find('hop').y).toBeGreaterThan(2)
    walker.have({ charms: {} }).frame()
    expect(walker.stroll.at).toEqual(at(2, 2))
  })

  it('when the Night Market closes, and puts them out beside its locked portal', () => {
    const walker = new Walker(AREAS.village, {}, { moment: aMoment('07:00') })
    walker.stroll = arriveIn(AREAS.village, 'market')
    expect(distance(walker.stroll.at, walker.find('portal/market'))).toBe(1)
    expect(walker.go('portal/home')).toBe('portal/home')
  })

  it('when furniture comes to stand on them', () => {
    const walker = new Walker(AREAS.home)
    walker.go(at(5, 6))
    expect(walker.stroll.at).toEqual(at(5, 6))
    walker.have({ pieces: [{ id: 'seat', piece: 'chair', spot: { x: 5, y: 6, turn: 0 } }] }).frame()
    expect(distance(walker.stroll.at, at(5, 6))).toBe(1)
    expect(walker.go('seat')).toBe('seat')
  })

  it('whatever they tap, press or cast', () => {
    for (let seed = 0; seed < 8; seed++) {
      const pick = (count: number, ...facts: number[]) => Math.floor(chanceOf(seed, ...facts) * count)
      const row = (y: number) => Array.from({ length: 7 }, (_, x) => '#~o:.....'[pick(9, x, y)]).join('')
      const walker = new Walker(
        anArea(['@.....P', ...[1, 2, 3, 4, 5].map(row)].join(' ')),
        {},
        { canRun: true },
      )
      for (let turn = 0; turn < 25; turn++) {
        const deed = pick(4, turn)
        if (deed === 0) walker.charm('shrink', pick(9000, turn, 7))
        if (deed < 3) walker.tap({ x: pick(900, turn, 8) / 100 - 1, y: pick(800, turn, 9) / 100 - 1 })
        const steer = deed === 3 ? { x: pick(3, turn, 10) - 1, y: pick(3, turn, 11) - 1 } : null
        for (let frame = 0; frame < 10; frame++) {
          walker.frame(steer, pick(400, turn, frame, 12))
          const canLeave = reachable(heroGrid(walker.world), cellAt(walker.stroll.at))([6, 0])
          if (!canLeave) expect.fail(`Stuck on turn ${turn} of seed ${seed}`)
        }
      }
      walker.have({ charms: {} }).frame()
      expect(walker.go('portal/village')).toBe('portal/village')
    }
  })
})

describe('sight', () => {
  const finds = [2, 5, 9].map((x) => ({ id: `at${x}`, at: [x, 0] as const, art: 'stone' }))
  const seenBy = (walker: Walker) => walker.scene.things.map(({ id }) => id)
  const carrotAt = (time: string) => ({ carrots: { eaten: 1, lastAt: aMoment(time).at } })

  it('is short at night, unless a Carrot was just eaten, and the way out is always known', () => {
    const atNight = (vale = {}) =>
      seenBy(new Walker(anArea(LANE, { finds }), vale, { moment: aMoment('22:00') }))
    expect(new Walker(anArea(LANE)).scene.sight).toBe(Infinity)
    expect(atNight()).toEqual(['portal/village', 'at2', 'at5'])
    expect(atNight({ marks: { goggles: 1 } })).not.toContain('at9')
    expect(atNight(carrotAt('21:59'))).toContain('at9')
    expect(atNight(carrotAt('21:57'))).not.toContain('at9')
  })

  it('is two steps in the Mist, which drifts over most of the ground', () => {
    const area = anArea(LANE, { finds, isMisty: true })
    const times = Array.from({ length: 60 }, (_, minute) => `12:${String(minute).padStart(2, '0')}`)
    const glimpses = (id: string, vale: (time: string) => object = () => ({})) =>
      times.filter((time) => new Walker(area, vale(time), { moment: aMoment(time) }).see(id)).length
    expect(glimpses('at2')).toBe(60)
    expect(glimpses('at9')).toBeLessThan(20)
    expect(glimpses('at9', () => ({ marks: { goggles: 1 } }))).toBe(60)
    expect(glimpses('at9', carrotAt)).toBe(60)
  })

  it('always finds the goggle maker', () => {
    for (const time of ['09:00', '10:07', '11:14', '12:21', '13:28'])
      expect(new Walker(AREAS.pass, {}, { moment: aMoment(time) }).see('goggleMaker')).toBeDefined()
  })
})

describe('pets', () => {
  it('follow in a line without jumping, even when one drops out', () => {
    const pets = [aPet('hop'), aPet('skip', { sack: {} })]
    const walker = new Walker(anArea(LANE), { pets }).tap(at(12, 0))
    for (let frame = 0; frame < 100; frame++) {
      const before = walker.find('skip')
      if (frame === 90) walker.have({ pets: pets.slice(1) })
      walker.frame()
      expect(distance(before, walker.find('skip'))).toBeLessThan(0.33)
      if (frame === 89) expect(walker.find('skip').x).toBeCloseTo(10.6)
    }
    expect(walker.find('skip')).toMatchObject({ x: expect.closeTo(11.55), carries: 'sack', isMoving: false })
  })

  it('potter by the pen at Home, or are happy at the stall', () => {
    const pets = [aPet('hop', { place: 'home' }), aPet('skip', { place: 'stall' })]
    const petsIn = (area: 'home' | 'market' | 'village') =>
      new Walker(AREAS[area], { pets }).scene.figures.filter(({ kind }) => kind === 'pet')
    expect(petsIn('home')).toMatchObject([{ id: 'hop' }])
    expect(distance(petsIn('home')[0]!, middleOf(AREAS.home.marks.pen!))).toBeLessThan(2.5)
    expect(petsIn('market')).toMatchObject([{ id: 'skip', sign: 'happy' }])
    expect(petsIn('village')).toEqual([])
  })
})

describe('a tap', () => {
  const area = anArea('.......... .......... .......... .......... .........P @.........', {
    props: [{ art: 'shop', at: [0, 1], size: [3, 2] }],
    doors: [{ to: 'shop', at: [1, 3] }],
    patches: [{ id: 'mud', element: 'mud', at: [5, 4] }],
  })
  const postie: Figure = {
    kind: 'person',
    person: 'postie',
    id: 'postie',
    facing: 1,
    isMoving: true,
    ...at(5, 4),
  }
  const walker = new Walker(area, {}, { others: [postie] })
  const tapped = (x: number, y: number, isShrunk = false) =>
    targetAt({ ...walker.scene, isShrunk }, { x, y })?.id

  it('counts on a roof, on the top of a portal, and just beside a thing', () => {
    expect([tapped(0.2, 0.2), tapped(9.5, 2.5), tapped(6.3, 4.5)]).toEqual([
      'door/shop',
      'portal/village',
      'mud',
    ])
    expect(tapped(7, 5.5)).toBeUndefined()
  })

  it('is not stolen by a traveller', () => {
    expect([tapped(5.5, 4), tapped(5.5, 3.1)]).toEqual(['mud', 'postie'])
  })

  it('has less slack for the shrunk', () => {
    expect([tapped(5.6, 4.5, true), tapped(6.3, 4.5, true)]).toEqual(['mud', undefined])
  })

  it('can be chosen from a list instead, nearest first', () => {
    const listed = nearby({ ...walker.scene, figures: [] })
    expect(listed.map(({ target, steps, direction }) => [target.id, steps, direction])).toEqual([
      ['door/shop', 2, 'northEast'],
      ['mud', 5, 'east'],
      ['portal/village', 9, 'east'],
    ])
  })

  it('is listed once where several are alike', () => {
    const mud = walker.scene.things.find(({ id }) => id === 'mud')
    const others = [
      { ...mud, id: 'farther', x: mud.x + 1 },
      { ...mud, id: 'picked', x: mud.x + 2, isGrown: false },
    ]
    const listed = nearby({ ...walker.scene, figures: [], things: [...others, mud] })
    expect(listed.map(({ target }) => target.id)).toEqual(['mud', 'picked'])
  })
})
