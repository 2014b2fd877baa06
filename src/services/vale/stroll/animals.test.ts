import { AREAS } from '@tests/support/vale/areas'
import { aMoment } from '@tests/support/vale/games'
import { anArea, FRAME_MS, Walker } from '@tests/support/vale/strolls'
import { describe, expect, it } from 'vitest'
import type { Area, Cell, Round } from '@/content/vale/area'
import type { SpeciesId } from '@/content/vale/species'
import { chanceOf } from '../../hash'
import { distance, gridOf, isOpenAt, middleOf } from '../map/grid'
import type { Figure, Target } from '../scene'
import { animalOnRound } from './roaming'
import { isHoldingSnail, isSlowed, pickUpSnail, slowHero, throwSnail } from './snails'
import { besideOf, temperOf } from './targets'

const at = (x: number, y: number) => middleOf([x, y])
const FIELD = '@............. .............. .............. P.............'
const round = (id: string, ...stops: Cell[]): Round => ({ id, stops })
const SNAIL = round('snail', [1, 0])
const fieldWith = (species: SpeciesId, rest: Partial<Area> = {}): Area =>
  anArea(FIELD, { animals: [{ ...round('wild', [4, 3], [7, 3], [7, 1]), species }], ...rest })
const temper = ({ stroll, world }: Walker) => temperOf(stroll, world, 'wild')

function holding(walker: Walker): Walker {
  walker.charm('snailImmunity')
  walker.stroll = pickUpSnail(walker.stroll, walker.world, 'snail')
  return walker
}

function hurl(walker: Walker, to: Target | { x: number; y: number }): void {
  walker.stroll = throwSnail(walker.stroll, walker.world, to)
}

describe('a wild animal', () => {
  it('that is calm waits for the hero, and later makes up the time', () => {
    const walker = new Walker(fieldWith('goat'))
    const { x, y } = walker.find('wild')
    expect(temper(walker)).toBe('far')
    expect(walker.go('wild')).toBe('wild')
    walker.wait(8000)
    expect(walker.find('wild')).toMatchObject({ x, y, isMoving: false })
    expect(besideOf(walker.stroll, walker.world)).toEqual(['wild'])
    walker.go(at(0, 0))
    walker.wait(30_000)
    expect(walker.find('wild')).toEqual(new Walker(walker.world.area, {}, walker.world).find('wild'))
  })

  it('that is shy hides, unless the hero is invisible', () => {
    const walker = new Walker(fieldWith('deer'))
    expect(walker.go('wild')).toBe('wild')
    walker.wait(500)
    expect(temper(walker)).toBe('hiding')
    expect(walker.find('wild')).toMatchObject({ opacity: expect.closeTo(0.3) })
    walker.charm('invisibility').go('wild')
    expect(temper(walker)).toBe('beside')
  })

  it('that is shy does not see through a wall', () => {
    const animals = [{ ...round('wild', [2, 1]), species: 'deer' as const }]
    expect(temper(new Walker(anArea('P#. @#. .#.', { animals })))).toBe('far')
    expect(temper(new Walker(anArea('P~. @~. .~.', { animals })))).toBe('hiding')
  })

  it('that is quick cannot be touched, even in the boots', () => {
    const walker = new Walker(fieldWith('hare'), {}, { canRun: true })
    expect(walker.go('wild')).toBe('wild')
    walker.go(at(7, 3))
    for (let frame = 0; frame < 200; frame++) {
      walker.frame()
      expect(temper(walker)).toBe('too-quick')
    }
  })

  it('that is quick is caught with a thrown snail, for as long as the hero stays', () => {
    const walker = holding(new Walker(fieldWith('hare', { snails: [SNAIL] })))
    hurl(walker, walker.find('wild'))
    walker.wait(700)
    expect(walker.find('wild')).toMatchObject({ sign: 'slowed' })
    expect(walker.go('wild')).toBe('wild')
    walker.wait(20_000)
    expect(temper(walker)).toBe('beside')
    walker.go(at(13, 0))
    expect(temper(walker)).toBe('too-quick')
  })

  it('is gone for the day once tamed', () => {
    const seenAfter = (day: string) =>
      new Walker(fieldWith('goat'), { usedOn: { 'tamed/ruin/wild': day } }).see('wild')
    expect(seenAfter('2026-03-02')).toBeUndefined()
    expect(seenAfter('2026-03-01')).toBeDefined()
  })

  it('is slowed by a snail on its way, with no hero there', () => {
    const movingFrames = (area: Area) =>
      Array.from({ length: 600 }, (_, frame) =>
        animalOnRound(area, area.animals[0]!, 'seed', frame * 100),
      ).filter(({ isMoving }) => isMoving).length
    const slimed = fieldWith('hare', { snails: [round('snail', [6, 3])] })
    expect(movingFrames(slimed)).toBeGreaterThan(1.5 * movingFrames(fieldWith('hare')))
  })

  it('is in the same place on two devices, on open ground, and never jumps', () => {
    for (const area of Object.values(AREAS))
      for (const animal of area.animals) {
        const copy = structuredClone(animal)
        const start = aMoment().at + Math.floor(chanceOf(animal.id) * 1e10)
        const poses = Array.from({ length: 400 }, (_, step) =>
          animalOnRound(area, animal, 'any', start + step * 100),
        )
        const strides = poses.map((pose, step) => distance(pose, poses[step - 1] ?? pose))
        expect(Math.max(...strides)).toBeLessThan(0.66)
        expect(Math.max(...strides)).toBeGreaterThan(0)
        expect(poses.filter((pose) => !isOpenAt(gridOf(area), pose))).toEqual([])
        expect(animalOnRound(area, copy, 'any', start + 39_900)).toEqual(poses.at(-1))
      }
  })

  it.each(['goat', 'deer', 'hare'] as const)('never jumps whatever a hero does: %s', (species) => {
    const walker = holding(new Walker(fieldWith(species, { snails: [SNAIL] })))
    let longest = 0
    for (let frame = 0; frame < 360; frame++) {
      const before = walker.find('wild')
      if (frame === 120) hurl(walker, before)
      if (frame % 40 === 0)
        walker.tap(chanceOf(species, frame) < 0.5 ? 'wild' : { x: chanceOf(frame) * 14, y: 2 })
      walker.frame()
      longest = Math.max(longest, distance(before, walker.find('wild')))
    }
    expect(longest / FRAME_MS).toBeLessThan(species === 'hare' ? 0.0075 : 0.0025)
  })
})

describe('a snail', () => {
  const lawn = anArea(FIELD, { snails: [SNAIL] })

  it('slows a hero who is near it, unless they are immune', () => {
    const gone = (walker: Walker) => (walker.tap(at(9, 0)).wait(500), walker.stroll.at.x - 0.5)
    expect(gone(new Walker(lawn))).toBeCloseTo(0.56)
    expect(gone(new Walker(lawn).charm('snailImmunity'))).toBeCloseTo(1.6)
  })

  it('is picked up only by the immune, from close by, and dropped when the spell ends', () => {
    const walker = new Walker(lawn)
    expect(isHoldingSnail(pickUpSnail(walker.stroll, walker.world, 'snail'))).toBe(false)
    walker.go(at(5, 0))
    expect(isHoldingSnail(holding(walker).stroll)).toBe(false)
    walker.go('snail')
    expect(isHoldingSnail(holding(walker).stroll)).toBe(true)
    walker.have({ charms: {} }).frame()
    expect(isHoldingSnail(walker.stroll)).toBe(false)
    expect(walker.find('snail')).toMatchObject(walker.stroll.at)
  })

  it('flies in an arc, lies there, and crawls back', () => {
    const walker = holding(new Walker(lawn))
    hurl(walker, at(4, 0))
    walker.wait(300)
    expect((walker.find('snail') as Figure).lift).toBeGreaterThan(1.5)
    walker.wait(5000)
    expect(walker.find('snail')).toMatchObject(at(4, 0))
    walker.wait(9000)
    expect(walker.find('snail')).toMatchObject(at(1, 0))
  })

  it('lands on dry ground, and falls short of what is too far', () => {
    const landing = (area: Area, x: number) => {
      const walker = holding(new Walker(area))
      hurl(walker, at(x, 0))
      walker.wait(700)
      return walker.find('snail').x
    }
    expect(landing(anArea('@.P~~~', { snails: [SNAIL] }), 5)).toBe(2.5)
    expect(landing(lawn, 13)).toBeCloseTo(8.5)
  })

  it('homes on a sibling, and slows them for eight seconds', () => {
    const owl: Figure = { kind: 'sibling', id: 'owl', heroId: 'owl', facing: 1, isMoving: true, ...at(4, 0) }
    const walker = holding(new Walker(lawn, {}, { others: [owl] }))
    hurl(walker, owl)
    walker.world = { ...walker.world, others: [{ ...owl, ...at(6, 2) }] }
    walker.wait(650)
    expect(walker.stroll.slowedUntil).toEqual({ owl: walker.world.moment.at + 8000 })
    expect(walker.find('owl')).toMatchObject({ sign: 'slowed' })
  })

  it('that someone else threw slows the hero for a while, unless they are immune', () => {
    const walker = new Walker(anArea(FIELD))
    walker.stroll = slowHero(walker.stroll, walker.world, 1000)
    expect(walker.scene.hero.sign).toBe('slowed')
    walker.wait(1000)
    expect(isSlowed(walker.stroll, walker.world)).toBe(false)
    expect(slowHero(walker.stroll, walker.charm('snailImmunity').world)).toBe(walker.stroll)
  })
})
