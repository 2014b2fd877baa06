import type { Terms } from '@/model/money'
import type { FamilyState } from '@/model/state'
import { percentOf } from '../hero/levels'
import { allHeroes } from '../hero/roster'
import { decimalOf } from './currencies'
import { termsOf } from './terms'
import { parseMoney } from './typedMoney'

/** Terms as a form holds them. The rate's fields are kept while it is switched off. */
export interface TermsDraft extends Omit<Terms, 'rate'> {
  hasRate: boolean
  gp: number
  money: string
  currency: string
}

/** A hero with no rate is offered a sibling's, or else a blank one in `currency`. */
export function draftOfTerms(state: FamilyState, heroId: string, currency: string): TermsDraft {
  const { share, allowance, interest, rate: own } = termsOf(state, heroId)
  const rate = own ?? allHeroes(state).flatMap(({ id }) => termsOf(state, id).rate ?? [])[0]
  const typed = rate
    ? { gp: rate.gp, money: decimalOf(rate.minor, rate.currency), currency: rate.currency }
    : { gp: 10, money: '', currency }
  return { share, allowance, interest, hasRate: own !== null, ...typed }
}

/** What isn't money becomes NaN, which `setTerms` refuses as `not-money`. */
export function termsOfDraft({ hasRate, gp, money, currency, ...rest }: TermsDraft): Terms {
  return { ...rest, rate: hasRate ? { gp, minor: parseMoney(money, currency) ?? NaN, currency } : null }
}

/** The smallest round amount of which a share is whole gold. */
export function shareExample(share: number): { earned: number; saved: number } {
  const earned = [10, 20, 50].find((gp) => (gp * share) % 100 === 0) ?? 100
  return { earned, saved: (earned * share) / 100 }
}

/** What savings become when they are left alone for 52 paydays. */
export function afterAYear(gp: number, percent: number): number {
  let savings = gp
  for (let week = 0; week < 52; week++) savings += percentOf(savings, percent)
  return savings
}
