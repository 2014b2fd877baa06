import { describe, expect, it } from 'vitest'
import { aQuest, aTreat } from '@tests/support/builders'
import { aFamily, found, type TestFamily } from '@tests/support/family'
import { givePower } from '@tests/support/powerBuilders'
import { castPower } from '../powers/AbilityService'
import { buy, stallOffers } from '../town/shopping'
import { makeWish } from '../town/wishes'
import { declineWish, saveTreat, settleOrder } from './stall'
import { whatWaits } from './waiting'

/** Ada has bought a reward and cast a Power. Ben has claimed a quest and made a wish. */
function aBusyFamily(): TestFamily {
  const family = aFamily({ quests: [aQuest({ heroIds: ['ada', 'ben'] })] })
  family.approve(family.claim())
  family.must(saveTreat, { plan: aTreat() })
  family.must(buy, { heroId: 'ada', ...found(stallOffers(family.state, 'ada', family.today)[0]).ticket })
  family.must(castPower, { heroId: 'ada', powerId: givePower(family) })
  family.claim('ben')
  family.must(makeWish, { heroId: 'ben', title: 'A kite', picture: 'kite' })
  return family
}

describe('what waits for the Game Master', () => {
  it('is every claim, purchase, wish and cast, or one hero’s', () => {
    const { state, today } = aBusyFamily()
    const counts = [undefined, 'ada', 'ben', 'cy'].map((heroId) => whatWaits(state, today, heroId).count)
    expect(counts).toEqual([4, 2, 2, 0])
  })

  it('leaves out what has been answered', () => {
    const family = aBusyFamily()
    const { orders, wishes } = whatWaits(family.state, family.today)
    family.must(settleOrder, { purchaseId: found(orders[0]).purchase.id, answer: 'refunded' })
    family.must(declineWish, { wishId: found(wishes[0]).id, declined: true })
    expect(whatWaits(family.state, family.today)).toMatchObject({ orders: [], wishes: [], count: 2 })
  })
})
