import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { HERO_CLASSES, STARS } from '@/model/terms'
import { weekly } from '@tests/support/builders'
import { aFight, fightOf, hit } from '@tests/support/fights'
import { saveCondition } from '../hero/condition'
import { done } from '../outcome'
import { isDozing } from './clock'

describe('the fight’s clock', () => {
  it('starts at the quest’s full length, strikes at zero, and restarts', () => {
    const family = aFight({ fightMinutes: 6 })
    expect([0, 5.5, 0.5, 7].map((minutes) => fightOf(family.wait(minutes)))).toEqual([
      '60 HP, 6 min',
      '60 HP, 0.5 min',
      '52 HP, 6 min',
      '44 HP, 5 min',
    ])
  })

  it('stops after three strikes, so a night costs no more, and goes on when the hero acts', () => {
    const family = aFight({ repeat: weekly(1), miss: 'waits' }).goTo('2026-09-15')
    expect([fightOf(family), isDozing(family.condition().battle!.fight)]).toEqual(['36 HP, 10 min', true])
    hit(family, 1)
    expect(fightOf(family.wait(16))).toBe('28 HP, 9 min')
  })

  it('counts the three strikes from the hero’s last action', () => {
    const family = aFight()
    hit(family.wait(25), 1)
    expect(fightOf(family.wait(300))).toBe('20 HP, 10 min')
  })

  it('gains no time from a device clock that is set back', () => {
    const family = aFight()
    hit(family.wait(12), 1)
    expect(fightOf(family.wait(-60))).toBe('52 HP, 13 min')
  })

  it('runs until the day ends, when that ends the quest', () => {
    expect(fightOf(aFight({}, {}, '2026-09-14 23:45').goTo('2026-09-15'))).toBe('52 HP, day-ended')
  })

  it('runs through midnight for a quest that waits, even if it is only opened after that has gone', () => {
    const family = aFight({ repeat: weekly(1), miss: 'waits' }, {}, '2026-09-14 23:55')
    expect(fightOf(family.goTo('2026-09-22'))).toBe('36 HP, day-ended')
  })

  it('gives the same fight whether it was watched or opened again later', () => {
    const gaps = fc.array(
      fc.integer({ min: 1, max: 20 }).chain((bits) => fc.nat(2 ** bits)),
      { minLength: 1, maxLength: 8 },
    )
    const setting = fc.record({
      stars: fc.constantFrom(...STARS),
      heroClass: fc.constantFrom(...HERO_CLASSES),
      fightMinutes: fc.integer({ min: 1, max: 30 }),
      miss: fc.constantFrom('lapses', 'waits'),
      time: fc.constantFrom('09:00', '23:40'),
    })
    const endings = new Set<string | undefined>()
    const property = fc.property(
      setting,
      fc.array(gaps, { minLength: 1, maxLength: 2 }),
      (given, stretches) => {
        const { heroClass, time, ...wish } = given
        const watched = aFight({ ...wish, repeat: weekly(1) }, { heroClass }, `2026-09-14 ${time}`)
        const closed = watched.fork()
        for (const [index, seconds] of stretches.entries()) {
          for (const gap of seconds) {
            const condition = watched.setClock(watched.at + gap * 1000).condition()
            if (condition.battle) watched.must(() => done(saveCondition(condition)), null)
          }
          expect(fightOf(closed.setClock(watched.at))).toBe(fightOf(watched))
          endings.add(closed.condition().ended?.why)
          if (closed.condition().battle) for (const family of [watched, closed]) hit(family, index + 1)
        }
      },
    )
    fc.assert(property, { seed: 1, numRuns: 200 })
    expect(endings).toEqual(new Set([undefined, 'fainted', 'day-ended']))
  })
})
