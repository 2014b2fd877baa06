import { describe, expect, it } from 'vitest'
import { aQuest } from '@tests/support/builders'
import { aFamily, type TestFamily } from '@tests/support/family'
import { runAway, startFight } from '../battle/fight'
import { grant } from '../gm/grants'

const xp = (family: TestFamily, amount: number, direction: 'give' | 'take' = 'give') =>
  family.must(grant, { heroId: 'ada', direction, reward: { xp: amount, gp: 0, ap: 0 }, reason: 'Test' })

/** A mage with 35 HP, and 5 more a level, against strikes of 14. */
function mageInAFight(): TestFamily {
  const family = aFamily({ heroes: { ada: { heroClass: 'mage' } }, quests: [aQuest({ stars: 5 })] })
  family.must(startFight, family.share())
  return family
}

describe('a new level', () => {
  it('adds its gain to current HP and MP', () => {
    const family = mageInAFight()
    family.must(runAway, { heroId: 'ada' })
    xp(family, 300)
    expect(family.condition()).toMatchObject({ level: 3, hp: 31, maxHp: 45, mp: 56, maxMp: 56 })
  })

  it('adds it once, even when it is lost and won again', () => {
    const family = mageInAFight()
    xp(family, 100)
    family.must(runAway, { heroId: 'ada' })
    xp(family, 100, 'take')
    xp(family, 100)
    expect(family.condition()).toMatchObject({ level: 2, hp: 26 })
  })

  it('helps against the strikes that come after it', () => {
    const family = mageInAFight()
    xp(family.wait(25), 300)
    expect(family.condition().hp).toBe(17)
    expect(family.wait(5).condition()).toMatchObject({ hp: 3, battle: { fight: { strikes: 3 } } })
  })

  it('lifts a hero who had fainted, but does not bring the fight back', () => {
    const family = mageInAFight()
    xp(family.wait(31), 300)
    expect(family.condition()).toMatchObject({ hp: 10, ended: { why: 'fainted' } })
  })
})
