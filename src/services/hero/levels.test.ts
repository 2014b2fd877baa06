import { describe, expect, it } from 'vitest'
import { levelOf, levelProgress, maximaOf, percentOf } from './levels'

describe('levels', () => {
  it('start at 50 × L × (L − 1) XP, from 1 to 99', () => {
    expect([-20, 0, 99, 100, 299, 300, 4500, 485_099, 485_100, 9e6].map(levelOf)).toEqual([
      1, 1, 1, 2, 2, 3, 10, 98, 99, 99,
    ])
  })

  it('show a bar that is never under empty or over full', () => {
    expect([-20, 150, 9e6].map(levelProgress)).toEqual([
      { into: 0, needed: 100 },
      { into: 50, needed: 200 },
      { into: 9800, needed: 9800 },
    ])
  })

  it.each([
    ['warrior', 60, 10, 100, 18],
    ['ranger', 50, 20, 82, 36],
    ['healer', 45, 30, 73, 54],
    ['mage', 35, 40, 55, 72],
  ] as const)('take a %s from %i HP and %i MP to %i and %i at level 5', (heroClass, hp, mp, hp5, mp5) => {
    expect(maximaOf(heroClass, 1)).toEqual({ maxHp: hp, maxMp: mp })
    expect(maximaOf(heroClass, 5)).toEqual({ maxHp: hp5, maxMp: mp5 })
  })
})

describe('a percentage', () => {
  it('rounds down, and is at least 1', () => {
    expect([percentOf(45, 15), percentOf(10, 5), percentOf(60, 0)]).toEqual([6, 1, 0])
  })
})
