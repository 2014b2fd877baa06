import { describe, expect, it } from 'vitest'
import { aFight, fightOf } from '@tests/support/fights'
import { startFight } from './fight'
import { takeDevice } from './sharedDevice'

describe('a shared tablet', () => {
  it('stops each hero’s clock while the other has it', () => {
    const family = aFight({ heroIds: ['ada', 'ben'] })
    family.wait(13).must(takeDevice, { heroId: 'ben' })
    family.must(startFight, family.share('ben'))
    family.wait(24).must(takeDevice, { heroId: 'ada' })
    expect([fightOf(family), fightOf(family, 'ben')]).toEqual(['52 HP, 7 min', '44 HP, 6 min'])
    family.wait(8)
    expect([fightOf(family), fightOf(family, 'ben')]).toEqual(['44 HP, 9 min', '44 HP, 6 min'])
  })

  it('leaves a fight on another device running', () => {
    const phone = aFight().fork('phone')
    phone.must(takeDevice, { heroId: 'ben' })
    expect(fightOf(phone.wait(11))).toBe('52 HP, 9 min')
  })
})
