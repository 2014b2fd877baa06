import { beforeAll, describe, expect, it } from 'vitest'
import { i18n, loadWords } from '@/locales'
import { NO_TERMS } from '@/services/town/terms'
import type { Cause } from '@/services/town/wallet'
import { DREAM_PICTURES } from './dreams'
import { wordsOfTerms } from './termWords'
import { sayLine } from './walletWords'

const { t, te } = i18n.global
const money = { format: (minor: number, currency: string) => `${minor} ${currency}` }

beforeAll(() => loadWords('town', 'pictures'))

describe('a line in the Wallet', () => {
  it.each<[Cause, number, number, string]>([
    [
      { type: 'quest', title: 'Dishes', picture: 'sink' },
      4,
      1,
      'Dishes: 4 gold into your purse. 1 gold into savings.',
    ],
    [{ type: 'item', item: 'Apple' }, -4, 0, 'Apple: 4 gold out of your purse.'],
    [{ type: 'interest', week: '2026-09-14' }, 0, 2, 'Your savings grew: 2 gold into savings.'],
    [
      { type: 'payout', minor: 50, currency: 'EUR' },
      0,
      -10,
      'Swapped for 50 EUR of real money: 10 gold out of savings.',
    ],
  ])('says what moved, and where: %j', (cause, purse, savings, said) => {
    expect(sayLine({ key: '', day: '2026-09-14', cause, purse, savings }, t, money)).toBe(said)
  })
})

describe('a hero’s terms', () => {
  it('say nothing of what is not set', () => {
    expect(wordsOfTerms(NO_TERMS, t, money)).toEqual([])
  })

  it('count in tens where they can, and otherwise in hundreds', () => {
    const lines = wordsOfTerms({ ...NO_TERMS, share: 20, interest: 5 }, t, money)
    expect(lines.map(({ text }) => text)).toEqual([
      'Out of every 10 gold from quests and pocket money, 2 will go to savings.',
      'For every 100 gold that stays saved all week, the bank adds 5 on payday.',
    ])
  })
})

it('every picture that can be wished for has a name to stand as its title', () => {
  expect(DREAM_PICTURES.filter((id) => !te(`pictures.${id}`))).toEqual([])
})
