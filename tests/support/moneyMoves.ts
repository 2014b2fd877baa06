import { LIMITS } from '@/model/terms'
import { recordPayday, setTerms, undoPayday, undoWithdrawal, withdraw } from '@/services/gm/banking'
import { archiveTreat, declineWish, reopenOrder, saveTreat, settleOrder } from '@/services/gm/stall'
import { conditionOf } from '@/services/hero/condition'
import { activeHeroes } from '@/services/hero/roster'
import { deposit, setGoal } from '@/services/town/bank'
import { restOnBench, roomCost, takeRoom } from '@/services/town/Lodging'
import { weeksDue } from '@/services/town/paydays'
import { handoverOf } from '@/services/town/prices'
import { balanceOf, savingsOf } from '@/services/town/purse'
import { buy, type Offer, shopOffers, stallOffers } from '@/services/town/shopping'
import { allTreats, waitingOrders } from '@/services/town/treats'
import { dropWish, makeWish } from '@/services/town/wishes'
import { aTreat } from './builders'
import type { TestFamily } from './family'
import { type MoveRule, rowsIn, rule, type Scene } from './moveRule'

const heroId = ({ state, dice }: Scene) => dice.pick(activeHeroes(state)).id

const withGold = ({ state, now, dice }: Scene) =>
  dice.prefer(activeHeroes(state), ({ id }) => balanceOf(state, id, now.day).gp > 0).id

function tired({ state, now, dice }: Scene) {
  const conditions = activeHeroes(state).map((hero) => conditionOf(state, hero, now))
  return dice.prefer(conditions, ({ hp, maxHp, battle }) => hp < maxHp && !battle)
}

export const MONEY_HERO_MOVES = {
  buy: rule(buy, 4, (scene) => {
    const { state, now, dice } = scene
    const id = withGold(scene)
    const offers: Offer[] = (dice.chance(60) ? stallOffers : shopOffers)(state, id, now.day)
    return { heroId: id, ...dice.prefer(offers, ({ refused }) => !refused).ticket }
  }),
  takeRoom: rule(takeRoom, 1, (scene) => {
    const { hero, level } = tired(scene)
    return { heroId: hero.id, price: roomCost(level) }
  }),
  restOnBench: rule(restOnBench, 1, (scene) => ({ heroId: tired(scene).hero.id })),
  deposit: rule(deposit, 2, (scene) => ({ heroId: withGold(scene), gp: scene.dice.whole(0, 9) })),
  setGoal: rule(setGoal, 1, (scene) => ({
    heroId: heroId(scene),
    plan: scene.dice.chance(80) ? { title: 'Kite', picture: 'kite', gp: scene.dice.whole(0, 99) } : null,
  })),
  makeWish: rule(makeWish, 1, (scene) => ({
    heroId: heroId(scene),
    title: `Wish ${scene.dice.whole(0, LIMITS.wishes)}`,
    picture: 'kite',
  })),
  dropWish: rule(dropWish, 1, ({ state, dice }) => {
    const wish = dice.pick(rowsIn(state.wish))
    return { heroId: wish.heroId, wishId: wish.id }
  }),
} satisfies Record<string, MoveRule>

export const MONEY_GM_MOVES = {
  saveTreat: rule(saveTreat, 4, ({ state, dice }) => ({
    treatId: state.treat.size > 0 && dice.chance(60) ? dice.pick(rowsIn(state.treat)).treatId : undefined,
    wishId: rowsIn(state.wish)[0]?.id,
    plan: aTreat({
      price: dice.whole(0, 9),
      stock: dice.chance(40) ? dice.whole(0, 3) : null,
      perWeek: dice.chance(40) ? dice.whole(1, 2) : null,
    }),
  })),
  archiveTreat: rule(archiveTreat, 1, ({ state, dice }) => {
    const { treatId, archived } = dice.prefer(allTreats(state), (treat) => treat.archived)
    return { treatId, archived: !archived }
  }),
  declineWish: rule(declineWish, 1, ({ state, dice }) => {
    const { id, declined } = dice.pick(rowsIn(state.wish))
    return { wishId: id, declined: !declined }
  }),
  settleOrder: rule(settleOrder, 6, ({ state, dice }) => ({
    purchaseId: dice.prefer(
      rowsIn(state.purchase),
      (each) => each.ware === 'treat' && !handoverOf(state, each),
    ).id,
    answer: dice.pick(['handed-over', 'refunded'] as const),
  })),
  reopenOrder: rule(reopenOrder, 3, ({ state, dice }) => ({
    purchaseId: dice.pick(rowsIn(state.handover)).id,
  })),
  setTerms: rule(setTerms, 4, (scene) => ({
    heroId: heroId(scene),
    terms: {
      share: scene.dice.pick([0, 10, 33, 100]),
      allowance: scene.dice.pick([0, 7, 20]),
      interest: scene.dice.pick([0, 5, 20]),
      rate: scene.dice.chance(80) ? { gp: 3, minor: 10, currency: 'EUR' } : null,
    },
  })),
  withdraw: rule(withdraw, 3, ({ state, now, dice }) => ({
    heroId: dice.prefer(activeHeroes(state), ({ id }) => savingsOf(state, id, now.day) > 0).id,
    gp: dice.whole(1, 4),
  })),
  undoWithdrawal: rule(undoWithdrawal, 2, ({ state, dice }) => ({
    transferId: dice.prefer(rowsIn(state.transfer), ({ gp }) => gp < 0).id,
  })),
  recordPayday: rule(recordPayday, 6, (scene) => ({
    heroId: heroId(scene),
    fromPurse: scene.dice.pick([0, 0, 4]),
    fromSavings: scene.dice.pick([0, 0, 0, 1]),
  })),
  undoPayday: rule(undoPayday, 2, ({ state, dice }) => {
    const row = dice.pick([...rowsIn(state.payday), ...rowsIn(state.payout)])
    return { heroId: row.heroId, at: row.at }
  }),
} satisfies Record<string, MoveRule>

/** What summaries and the snapshot must show of a hero's gold just as whole history does. */
export const moneyView = ({ state, today }: TestFamily, id: string) => ({
  savings: savingsOf(state, id, today),
  stall: stallOffers(state, id, today).map(({ treat, ...offer }) => ({ ...offer, treat: treat.id })),
  orders: waitingOrders(state, id).map(({ purchase }) => purchase.id),
  weeksDue: weeksDue(state, id, today),
})
