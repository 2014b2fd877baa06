import { describe, expect, it } from 'vitest'
import { aFamily } from '@tests/support/family'
import { aFight, fightOf } from '@tests/support/fights'
import { giveGold } from '@tests/support/gold'
import { grant } from '../gm/grants'
import { acceptClock } from '../gm/settings'
import { quoteBedRest, quoteBench, restInBed, restOnBench, roomCost, takeRoom } from './Lodging'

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

/** A Mage of 35 HP, who has fainted. */
const fainted = () => aFight({ stars: 5 }, { heroClass: 'mage' }).wait(30)

describe('the hotel', () => {
  it('charges 10 GP and 5 for each level', () => {
    expect([1, 2, 10, 99].map(roomCost)).toEqual([15, 20, 60, 505])
  })

  it('gives full HP for the price that it quoted, and leaves the bed for later', () => {
    const family = giveGold(fainted(), 14)
    expect(family.refusal(takeRoom, { ...ADA, price: 15 })).toBe('not-enough-gp')
    giveGold(family, 20).must(takeRoom, { ...ADA, price: 15 })
    expect([fightOf(family), family.balance().gp]).toEqual(['35 HP, no fight', 19])
    expect(family.refusal(takeRoom, { ...ADA, price: 15 })).toBe('all-full')
    expect(family.refusal(restInBed, ADA)).toBeNull()
  })

  it('never raises a bill after quoting it, or after it is paid', () => {
    const levelUp = { ...ADA, direction: 'give', reward: { xp: 100, gp: 0, ap: 0 }, reason: 'Bravo' } as const
    const [paid, quoted] = [giveGold(fainted(), 50), giveGold(fainted(), 50)]
    paid.must(takeRoom, { ...ADA, price: 15 })
    for (const family of [paid, quoted]) family.must(grant, levelUp)
    expect(paid.balance().gp).toBe(35)
    expect(quoted.refusal(takeRoom, { ...ADA, price: 15 })).toBe('offer-changed')
  })

  it('is no way out of a fight', () => {
    expect(giveGold(aFight().wait(10), 50).refusal(takeRoom, { ...ADA, price: 15 })).toBe('in-a-fight')
  })
})

describe('the hospital’s bench', () => {
  it('gives a quarter of max HP for nothing, once a family day', () => {
    const family = fainted()
    family.must(restOnBench, ADA)
    expect([fightOf(family), family.refusal(restOnBench, ADA)]).toEqual(['8 HP, no fight', 'bench-used'])
    family.goTo('2026-09-15').must(restOnBench, ADA)
    expect(fightOf(family)).toBe('16 HP, no fight')
    expect(family.goTo('2026-09-14').refusal(restOnBench, ADA)).toBe('bench-used')
  })

  it('is not used up by a hero who needs no rest, and gives no more than is missing', () => {
    expect(aFamily().refusal(restOnBench, ADA)).toBe('hp-full')
    const stats = { hp: 58, mp: 0, maxHp: 60, maxMp: 10 }
    expect(quoteBench(stats, undefined, { at: 0, day: '2026-09-14' })).toEqual({ ok: true, hp: 2, mp: 0 })
  })

  it('comes back the day after the Game Master puts a wrong clock right', () => {
    const family = fainted()
    family.goTo('2027-09-14').must(restOnBench, ADA)
    family.goTo('2026-09-15').must(acceptClock, null)
    expect(family.goTo('2026-09-16').refusal(restOnBench, ADA)).toBeNull()
  })
})
