import { describe, expect, it } from 'vitest'
import { anArea, Walker } from '@tests/support/vale/strolls'
import type { Pet } from '../game'
import { shareGone } from './delays'

const LANE = '@..........'
const clear = anArea(LANE)
const slimy = anArea(LANE, { snails: [{ id: 'snail', stops: [[5, 0]] }] })

describe('a snail on the way', () => {
  /** Ten squares in ten seconds, with `allowedMs` before the next walk begins. */
  function squaresGone(area: typeof clear, ms: number, allowedMs = 60_000) {
    const way = { path: [0.5, 10.5].map((x) => ({ x, y: 0.5 })), length: 10 }
    return (
      10 * shareGone(area, way, { moveMs: 10_000, ms: allowedMs }, { seed: 'seed', at: 100_000 + ms }, ms)
    )
  }

  it('slows whoever keeps a timetable to 35%, only while they are near it', () => {
    expect(squaresGone(clear, 7000)).toBeCloseTo(7)
    expect(squaresGone(slimy, 3000)).toBeCloseTo(3)
    expect(squaresGone(slimy, 7000) - squaresGone(slimy, 6000)).toBeCloseTo(0.35)
  })

  it('never makes them late for their next walk', () => {
    expect(squaresGone(slimy, 11_000)).toBeLessThan(8)
    expect(squaresGone(slimy, 11_000, 11_000)).toBeCloseTo(10)
  })

  it('holds up the pet of a hero who is immune, and the pet then catches up', () => {
    const pet: Pet = {
      id: 'hop',
      species: 'frog',
      name: '',
      since: 0,
      place: 'following',
      sack: null,
      price: null,
    }
    const walker = new Walker(slimy, { pets: [pet] }).charm('snailImmunity')
    walker.tap({ x: 10.5, y: 0.5 }).wait(2700)
    expect(walker.find('hop')).toMatchObject({ sign: 'slowed' })
    expect(walker.stroll.at.x - walker.find('hop').x).toBeGreaterThan(2.5)
    walker.wait(3000)
    expect(walker.find('hop').x).toBeCloseTo(9.55)
  })
})
