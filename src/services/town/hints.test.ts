import { describe, expect, it } from 'vitest'
import { aTreat } from '@tests/support/builders'
import { aFamily, found, type TestFamily } from '@tests/support/family'
import { aFight } from '@tests/support/fights'
import { saveTreat, settleOrder } from '../gm/stall'
import { deposit, setGoal } from './bank'
import { hintsOf } from './hints'
import { restInBed, restOnBench } from './Lodging'
import { buy, stallOffers } from './shopping'

const heroId = 'ada'
const hints = (family: TestFamily) => hintsOf(family.state, family.condition(), family.now)

/** Ada has 5 GP, and has lost 24 HP. */
function afterAHardFight(): TestFamily {
  const family = aFight().wait(35)
  family.approve(family.claim())
  return family
}

describe('the town’s hints', () => {
  it('are silent for a hero who needs nothing', () => {
    expect(hints(aFamily())).toEqual({})
  })

  it('offer no rest in a fight', () => {
    expect(hints(aFight().wait(15))).toEqual({})
  })

  it('offer each rest until it is taken', () => {
    const family = afterAHardFight()
    expect(hints(family)).toEqual({ home: 'bed', hospital: 'bench' })
    family.must(restOnBench, { heroId })
    expect(hints(family)).toEqual({ home: 'bed' })
    family.must(restInBed, { heroId })
    expect(hints(family)).toEqual({})
  })

  it('mark the stall until a reward is handed over', () => {
    const family = afterAHardFight()
    family.must(saveTreat, { plan: aTreat() })
    family.must(buy, { heroId, ...found(stallOffers(family.state, heroId, family.today)[0]).ticket })
    expect(hints(family).stall).toBe('order')
    const purchaseId = found([...family.state.purchase.keys()][0])
    family.must(settleOrder, { purchaseId, answer: 'handed-over' })
    expect(hints(family).stall).toBeUndefined()
  })

  it('mark the bank once the whole goal is saved', () => {
    const family = afterAHardFight()
    family.must(setGoal, { heroId, plan: { title: 'Kite', picture: 'kite', gp: 5 } })
    family.must(deposit, { heroId, gp: 4 })
    expect(hints(family).bank).toBeUndefined()
    family.must(deposit, { heroId, gp: 1 })
    expect(hints(family).bank).toBe('goal')
  })
})
