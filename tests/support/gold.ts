import type { Terms } from '@/model/money'
import { eventIn } from '@/services/events'
import { setTerms } from '@/services/gm/banking'
import { grant } from '@/services/gm/grants'
import { saveTreat, type TreatPlan } from '@/services/gm/stall'
import { savingsOf } from '@/services/town/purse'
import { buy, stallOffers } from '@/services/town/shopping'
import { NO_TERMS } from '@/services/town/terms'
import { aTreat } from './builders'
import { found, type TestFamily } from './family'

export function giveGold(family: TestFamily, gp: number, heroId = 'ada'): TestFamily {
  family.must(grant, { heroId, direction: 'give', reward: { xp: 0, gp, ap: 0 }, reason: 'Birthday' })
  return family
}

/** Puts `aTreat` on the stall, or with an id edits that one. Returns its id. */
export const stockTreat = (family: TestFamily, wish: Partial<TreatPlan> = {}, treatId?: string): string =>
  found(eventIn(family.must(saveTreat, { treatId, plan: aTreat(wish) }), 'saved')).id

export const offerTo = (family: TestFamily, heroId = 'ada') =>
  found(stallOffers(family.state, heroId, family.today)[0], 'treat on offer')

/** The input of `buy` for the cheapest treat. */
export const ticketFor = (family: TestFamily, heroId = 'ada') => ({
  heroId,
  ...offerTo(family, heroId).ticket,
})

/** Buys the cheapest treat. Returns the purchase's id. */
export function buyTreat(family: TestFamily, heroId = 'ada'): string {
  const before = family.state.purchase
  family.must(buy, ticketFor(family, heroId))
  return found([...family.state.purchase.keys()].find((id) => !before.has(id)))
}

export function agreeTerms(family: TestFamily, terms: Partial<Terms>, heroId = 'ada'): TestFamily {
  family.must(setTerms, { heroId, terms: { ...NO_TERMS, ...terms } })
  return family
}

/** Purse and savings. */
export const goldOf = (family: TestFamily, heroId = 'ada'): [number, number] => [
  family.balance(heroId).gp,
  savingsOf(family.state, heroId, family.today),
]
