import { describe, expect, it } from 'vitest'
import { rowsOf, stateOf } from '@/model/state'
import { aQuest, aTreat } from '@tests/support/builders'
import { aFamily, found, type TestFamily } from '@tests/support/family'
import { buyTreat, giveGold, offerTo, stockTreat, ticketFor } from '@tests/support/gold'
import { archiveTreat, reopenOrder, saveTreat, settleOrder } from '../gm/stall'
import { undoVerdicts } from '../gm/verdicts'
import { packOf } from '../items/pack'
import { buy, shopOffers, stallOffers } from './shopping'
import { ordersOf, waitingOrders } from './treats'

function withGold(gp: number, treat: Parameters<typeof stockTreat>[1] = {}) {
  const family = giveGold(giveGold(aFamily(), gp), gp, 'ben')
  return { family, treatId: stockTreat(family, treat) }
}

const itemTicket = (family: TestFamily, name: string) => ({
  heroId: 'ada',
  ...found(shopOffers(family.state, 'ada', family.today).find(({ item }) => item === name)).ticket,
})

describe('the shop', () => {
  it('sells the potions and food at their prices', () => {
    const offers = shopOffers(aFamily().state, 'ada', '2026-09-14')
    expect(offers.map(({ item, price }) => `${item} ${price}`)).toEqual([
      'Health Potion 15',
      'Mana Potion 20',
      'Carrot 2',
      'Apple 4',
      'Sandwich 7',
    ])
  })

  it('takes the gold and fills the pack, and nothing waits for the Game Master', () => {
    const { family } = withGold(32)
    for (const name of ['Health Potion', 'Health Potion', 'Carrot'])
      family.must(buy, itemTicket(family, name))
    expect(family.balance().gp).toBe(0)
    expect(packOf(family.state, 'ada', family.today)).toEqual([
      { item: 'Health Potion', count: 2 },
      { item: 'Carrot', count: 1 },
    ])
    expect(waitingOrders(family.state)).toEqual([])
  })

  it('says how much more is needed', () => {
    const { family } = withGold(14)
    expect(family.act(buy, itemTicket(family, 'Mana Potion'))).toMatchObject({
      refusal: { code: 'not-enough-gp', params: { gp: 6 } },
    })
  })

  it('sells nothing that is not on its shelf', () => {
    const { family } = withGold(99)
    expect(family.refusal(buy, { heroId: 'ada', ware: 'item', cites: 'toString', nth: 1 })).toBe(
      'offer-changed',
    )
  })

  it('sells nothing to a hero in debt, until the debt is made up', () => {
    const family = aFamily({ quests: [aQuest()] })
    const claimId = family.approve(family.claim())
    family.must(buy, itemTicket(family, 'Apple'))
    family.must(undoVerdicts, { claimIds: [claimId] })
    expect(family.act(buy, itemTicket(family, 'Carrot'))).toMatchObject({
      refusal: { code: 'in-debt', params: { gp: 4 } },
    })
    expect(giveGold(family, 6).refusal(buy, itemTicket(family, 'Carrot'))).toBeNull()
  })
})

describe('the reward stall', () => {
  it('holds the gold and tells the Game Master, who hands the treat over', () => {
    const { family } = withGold(12)
    const purchaseId = buyTreat(family)
    expect(family.balance().gp).toBe(7)
    expect(waitingOrders(family.state).map(({ treat }) => treat.title)).toEqual(['Ice cream'])
    family.must(settleOrder, { purchaseId, answer: 'handed-over' })
    expect([family.balance().gp, waitingOrders(family.state)]).toEqual([7, []])
    expect(family.refusal(settleOrder, { purchaseId, answer: 'refunded' })).toBe('already-settled')
  })

  it('sells once for one ticket, however much gold is left', () => {
    const { family } = withGold(50)
    const ticket = ticketFor(family)
    expect([family.refusal(buy, ticket), family.refusal(buy, ticket)]).toEqual([null, 'offer-changed'])
    expect(family.balance().gp).toBe(45)
  })

  it('never charges a price that the hero was not shown', () => {
    const { family, treatId } = withGold(50)
    const ticket = ticketFor(family)
    stockTreat(family, { price: 40 }, treatId)
    expect(family.refusal(buy, ticket)).toBe('offer-changed')
  })

  it('refunds what was paid, whatever the treat costs by then', () => {
    const { family, treatId } = withGold(20)
    const purchaseId = buyTreat(family)
    stockTreat(family.wait(1), { price: 9 }, treatId)
    expect(family.balance().gp).toBe(15)
    family.must(settleOrder, { purchaseId, answer: 'refunded', note: ' None left ' })
    expect(family.balance().gp).toBe(20)
    expect(ordersOf(family.state)).toMatchObject([
      { status: 'refunded', note: 'None left', isOutOfDate: false },
    ])
  })

  it('holds the gold again when a refund is undone', () => {
    const { family } = withGold(5)
    const purchaseId = buyTreat(family)
    family.must(settleOrder, { purchaseId, answer: 'refunded' })
    family.must(reopenOrder, { purchaseId })
    expect([family.balance().gp, waitingOrders(family.state).length]).toEqual([0, 1])
    expect(family.refusal(reopenOrder, { purchaseId })).toBe('nothing-to-undo')
  })

  it('refunds once when two parents do it apart', () => {
    const { family } = withGold(20)
    const purchaseId = buyTreat(family)
    const phone = family.fork('phone')
    for (const device of [family, phone]) device.must(settleOrder, { purchaseId, answer: 'refunded' })
    family.state = stateOf([...rowsOf(family.state), ...rowsOf(phone.state)])
    expect(family.balance().gp).toBe(20)
  })

  it('marks a purchase at a price that had already been replaced', () => {
    const { family, treatId } = withGold(20)
    const phone = family.fork('phone')
    stockTreat(phone.wait(1), { price: 9 }, treatId)
    buyTreat(family.wait(2))
    const merged = stateOf([...rowsOf(family.state), ...rowsOf(phone.state)])
    expect(waitingOrders(merged)).toMatchObject([{ treat: { price: 5 }, isOutOfDate: true }])
  })

  it('shares its stock among the heroes, and a refund puts one back', () => {
    const { family } = withGold(50, { stock: 2 })
    const purchaseId = buyTreat(family)
    buyTreat(family, 'ben')
    expect(family.refusal(buy, ticketFor(family))).toBe('sold-out')
    family.must(settleOrder, { purchaseId, answer: 'refunded' })
    expect(offerTo(family).left).toBe(1)
  })

  it('keeps counting the stock through an edit, and starts afresh when it is restocked', () => {
    const { family, treatId } = withGold(50, { stock: 3 })
    const purchaseId = buyTreat(family)
    stockTreat(family, { title: 'Big ice cream', stock: 2 }, treatId)
    family.must(settleOrder, { purchaseId, answer: 'refunded' })
    expect(offerTo(family).left).toBe(3)
    buyTreat(family)
    stockTreat(family, { stock: 10 }, treatId)
    expect(offerTo(family).left).toBe(10)
  })

  it('limits each hero by the family’s week', () => {
    const { family } = withGold(50, { perWeek: 1 })
    buyTreat(family)
    expect(family.goTo('2026-09-20').refusal(buy, ticketFor(family))).toBe('week-limit')
    expect(family.refusal(buy, ticketFor(family, 'ben'))).toBeNull()
    expect(family.goTo('2026-09-21').refusal(buy, ticketFor(family))).toBeNull()
  })

  it('gives no second one for the week when the clock is set back', () => {
    const { family } = withGold(50, { perWeek: 1 })
    buyTreat(family.goTo('2026-09-22'))
    expect(family.goTo('2026-09-18').refusal(buy, ticketFor(family))).toBe('week-limit')
  })

  it('offers a treat only to its heroes, and not once it is archived', () => {
    const { family, treatId } = withGold(50, { heroIds: ['ben'] })
    const ticket = ticketFor(family, 'ben')
    expect(family.refusal(buy, { ...ticket, heroId: 'ada' })).toBe('offer-changed')
    buyTreat(family, 'ben')
    family.must(archiveTreat, { treatId, archived: true })
    expect(stallOffers(family.state, 'ben', family.today)).toEqual([])
    expect(waitingOrders(family.state)).toHaveLength(1)
  })

  it('names each wrong field of a treat', () => {
    const plan = aTreat({ title: ' ', price: 2.5, stock: -1, perWeek: 0, heroIds: [] })
    expect(aFamily().refusal(saveTreat, { plan })).toBe(
      'title: required, price: whole-number, stock: whole-number, perWeek: whole-number, heroIds: pick-one',
    )
  })
})
