import { describe, expect, it } from 'vitest'
import { choreGains } from './choreGains'

const hero = { maxHp: 59, maxMp: 29, questFight: true }

describe('a finished chore', () => {
  it('gives 10% of max MP, rounded down before it is doubled', () => {
    expect(choreGains(hero)).toEqual({ hp: 0, mp: 2 })
    expect(choreGains({ ...hero, charged: true })).toEqual({ hp: 0, mp: 4 })
  })

  it('gives 5% of max HP when moonlit, and no MP in a free fight', () => {
    expect(choreGains({ ...hero, questFight: false, charged: true, moonlit: true })).toEqual({ hp: 2, mp: 0 })
  })

  it('gives at least 1 of each, before doubling', () => {
    expect(choreGains({ maxHp: 5, maxMp: 5, questFight: true, charged: true, moonlit: true })).toEqual({
      hp: 1,
      mp: 2,
    })
  })
})
