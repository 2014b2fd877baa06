import type { Hero, Row } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import type { Day, Instant } from '@/model/terms'
import { activeHeroes } from '../hero/roster'
import { compareText, groupBy } from '../lists'
import { weeksDue } from './paydays'
import { savingsOf } from './purse'

/** All that one tap recorded for one hero, which is also what `undoPayday` takes back. */
export interface PaydayRecord {
  heroId: string
  at: Instant
  day: Day
  /** The weeks that brought it any allowance or interest, oldest first. */
  weeks: Day[]
  allowance: number
  interest: number
  payout?: Row<'payout'>
}

export const sumOf = (credits: Row<'payday'>[], key: 'allowance' | 'interest'): number =>
  credits.reduce((sum, credit) => sum + credit[key], 0)

/** Latest first, out of the history that is open. */
export function paydayRecords(state: FamilyState, heroId?: string): PaydayRecord[] {
  const rows = [...state.payday.values(), ...state.payout.values()].filter(
    (row) => heroId === undefined || row.heroId === heroId,
  )
  return [...groupBy(rows, (row) => `${row.heroId}/${row.at}`).values()]
    .flatMap((together): PaydayRecord[] => {
      const credits = together.filter((row) => row.kind === 'payday')
      return together.slice(0, 1).map(({ heroId, at, day }) => ({
        heroId,
        at,
        day,
        weeks: credits
          .flatMap(({ week, allowance, interest }) => (allowance + interest > 0 ? week : []))
          .sort(),
        allowance: sumOf(credits, 'allowance'),
        interest: sumOf(credits, 'interest'),
        payout: together.find((row) => row.kind === 'payout'),
      }))
    })
    .sort((one, other) => other.at - one.at || compareText(one.heroId, other.heroId))
}

/** Different currencies are never added together. */
export function totalsByCurrency(records: PaydayRecord[]): { currency: string; minor: number }[] {
  const payouts = records.flatMap(({ payout }) => payout ?? [])
  return [...groupBy(payouts, ({ currency }) => currency)].map(([currency, some]) => ({
    currency,
    minor: some.reduce((sum, { minor }) => sum + minor, 0),
  }))
}

/** Those with an allowance to come, or savings that may have earned interest. It needs no history. */
export function heroesOwed(state: FamilyState, today: Day): Hero[] {
  return activeHeroes(state).filter(({ id }) =>
    weeksDue(state, id, today).some(({ allowance }) => allowance > 0 || savingsOf(state, id, today) > 0),
  )
}
