import { expect, it } from 'vitest'
import { aQuest } from '@tests/support/builders'
import { aFamily } from '@tests/support/family'
import { agreeTerms, buyTreat, giveGold, stockTreat } from '@tests/support/gold'
import { recordPayday } from '../gm/banking'
import { settleOrder } from '../gm/stall'
import { deposit } from './bank'
import { buy } from './shopping'
import { walletOf } from './wallet'

const heroId = 'ada'

it('the Wallet tells each GP in and out, latest first, with what went to savings', () => {
  const rate = { gp: 1, minor: 5, currency: 'GBP' }
  const family = agreeTerms(aFamily({ quests: [aQuest()] }), { share: 30, allowance: 10, rate })
  stockTreat(family)
  family.approve(family.wait(1).claim())
  const purchaseId = buyTreat(giveGold(family.wait(1), 6).wait(1))
  family.wait(1).must(settleOrder, { purchaseId, answer: 'refunded', note: 'Melted' })
  family.wait(1).must(buy, { heroId, ware: 'item', cites: 'carrot', nth: 2 })
  family.wait(1).must(deposit, { heroId, gp: 3 })
  family.approve(family.goTo('2026-09-15').claim())
  family.wait(1).must(recordPayday, { heroId, fromPurse: 12, fromSavings: 0 })
  const lines = walletOf(family.state, heroId, family.today)
  expect(lines.map(({ cause, purse, savings }) => [Object.values(cause).join(' '), purse, savings])).toEqual([
    ['payout 60 GBP', -12, 0],
    ['allowance 2026-09-14', 7, 3],
    ['quest Dishes scroll', 3, 2],
    ['deposit', -3, 3],
    ['item Carrot', -2, 0],
    ['refund Ice cream soft-ice-cream Melted', 5, 0],
    ['treat Ice cream soft-ice-cream', -5, 0],
    ['given Birthday', 6, 0],
    ['quest Dishes scroll', 4, 1],
  ])
  expect([lines[0]?.left, lines[3]?.left, lines.at(-1)?.left]).toEqual([
    { purse: 3, savings: 9 },
    { purse: 5, savings: 4 },
    { purse: 4, savings: 1 },
  ])
  expect(walletOf(family.state, 'ben', family.today)).toEqual([])
})
