import { describe, expect, it } from 'vitest'
import { aFamily } from '@tests/support/family'
import { aFight, fightOf } from '@tests/support/fights'
import { quoteBedRest, restInBed } from './Lodging'

const ADA = { heroId: 'ada' }

describe('the bed', () => {
  it('quotes full HP and MP to a hero who has never rested', () => {
    const stats = { hp: 0, mp: 4, maxHp: 60, maxMp: 10 }
    expect(quoteBedRest(stats, undefined, { at: 0, day: '2026-09-14' })).toEqual({ ok: true, hp: 60, mp: 6 })
  })

  it('gets a fainted hero up, but is no way out of a fight', () => {
    const family = aFight({ stars: 5 }, { heroClass: 'mage' })
    expect(family.wait(29).refusal(restInBed, ADA)).toBe('in-a-fight')
    family.wait(1).must(restInBed, ADA)
    expect(fightOf(family.wait(60))).toBe('35 HP, no fight')
  })

  it('works once a family day for each hero, even at full HP', () => {
    const family = aFamily({ dayStartHour: 4 })
    const tries = ['14 08:00', '14 20:00', '15 03:59', '15 04:00'].map((moment) =>
      family.goTo(`2026-09-${moment}`).refusal(restInBed, ADA),
    )
    expect(tries).toEqual([null, 'not-sleepy', 'not-sleepy', null])
    expect(family.refusal(restInBed, { heroId: 'ben' })).toBeNull()
  })

  it('does not work again when the clock is set back', () => {
    const family = aFamily()
    family.goTo('2026-09-16').must(restInBed, ADA)
    expect(family.goTo('2026-09-15').refusal(restInBed, ADA)).toBe('not-sleepy')
  })
})
