import { expect, it } from 'vitest'
import { recordPayday, undoPayday } from '@/services/gm/banking'
import { settleOrder } from '@/services/gm/stall'
import { deposit } from '@/services/town/bank'
import { waitingOrders } from '@/services/town/treats'
import { walletOf } from '@/services/town/wallet'
import { found } from '../support/family'
import { agreeTerms, buyTreat, giveGold, goldOf, offerTo, stockTreat } from '../support/gold'
import { lose, loseRecord } from './support/damage'
import { aTab } from './support/tab'

const heroId = 'ada'

it('an order waits through closed months, and its late refund brings back the gold and the stock', async () => {
  const tab = await aTab()
  await tab.commit((family) => {
    stockTreat(giveGold(family, 20), { stock: 3 })
    family.must(settleOrder, { purchaseId: buyTreat(family), answer: 'handed-over' })
    buyTreat(family)
  })
  await tab.relaunch(() => tab.goTo('2027-01-20'))
  expect([tab.record?.closedThrough, goldOf(tab.family), offerTo(tab.family).left]).toEqual([
    '2026-12',
    [10, 0],
    1,
  ])
  const purchaseId = found(waitingOrders(tab.family.state)[0]).purchase.id
  await tab.commit((family) => family.must(settleOrder, { purchaseId, answer: 'refunded' }))
  await tab.relaunch()
  expect([goldOf(tab.family), offerTo(tab.family).left, waitingOrders(tab.family.state)]).toEqual([
    [15, 0],
    2,
    [],
  ])
})

it('interest that was forgotten until its months closed is worked out from what they hold', async () => {
  const tab = await aTab()
  await tab.commit((family) =>
    giveGold(agreeTerms(family, { interest: 1 }), 1100).must(deposit, { heroId, gp: 100 }),
  )
  await tab.goTo('2026-10-28').commit((family) => family.must(deposit, { heroId, gp: 1000 }))
  await tab.relaunch(() => tab.goTo('2026-11-10'))
  expect(tab.record?.closedThrough).toBe('2026-10')
  await tab.commit((family) => family.must(recordPayday, { heroId, fromPurse: 0, fromSavings: 0 }))
  await tab.relaunch()
  // Six weeks with about 100 GP at their lowest give 1 each, and the week of 2 November gives 11.
  expect(goldOf(tab.family)).toEqual([0, 1117])
})

it('a late refund and a payday for closed months stay in the Wallet, and that payday is undone whole', async () => {
  const tab = await aTab()
  await tab.commit((family) => {
    stockTreat(giveGold(agreeTerms(family, { allowance: 10 }), 5))
    buyTreat(family)
  })
  await tab.relaunch(() => tab.goTo('2026-11-10'))
  await tab.commit((family) => {
    const purchaseId = found(waitingOrders(family.state)[0]).purchase.id
    family.must(settleOrder, { purchaseId, answer: 'refunded' })
    family.must(recordPayday, { heroId, fromPurse: 0, fromSavings: 0 })
  })
  await tab.relaunch()
  const todays = walletOf(tab.family.state, heroId, '2026-11-10').filter(({ day }) => day === '2026-11-10')
  expect([tab.record?.closedThrough, todays.map(({ purse }) => purse)]).toEqual([
    '2026-10',
    [5, ...Array(9).fill(10)],
  ])
  await tab.commit((family) => family.must(undoPayday, { heroId, at: tab.at }))
  await tab.relaunch()
  expect(goldOf(tab.family)).toEqual([5, 0])
})

it('the purse and savings outlast the loss of the whole record', async () => {
  const tab = await aTab()
  await tab.commit((family) => stockTreat(agreeTerms(family, { share: 50 }), { price: 2 }))
  await tab.liveThrough(['2026-09-15', '2026-09-16', '2026-09-17'])
  await tab.commit((family) =>
    family.must(settleOrder, { purchaseId: buyTreat(family), answer: 'handed-over' }),
  )
  await tab.goTo('2026-09-18').commit((family) => buyTreat(family))
  expect(goldOf(tab.family)).toEqual([4, 7])
  await tab.relaunch(loseRecord)
  expect([tab.mishaps, goldOf(tab.family)]).toEqual([['rebuilt'], [4, 7]])
})

it('an order whose refund was lost with its month can’t be refunded again', async () => {
  const tab = await aTab()
  await tab.commit((family) => stockTreat(giveGold(family, 20)))
  await tab.commit((family) => family.must(settleOrder, { purchaseId: buyTreat(family), answer: 'refunded' }))
  await tab.goTo('2026-09-16').commit((family) => buyTreat(family))
  await tab.relaunch(() => lose('2026-09/gm'))
  const waiting = waitingOrders(tab.family.state).map(({ purchase }) => purchase.day)
  expect([tab.mishaps, goldOf(tab.family), waiting]).toEqual([['repaired'], [15, 0], ['2026-09-16']])
})
