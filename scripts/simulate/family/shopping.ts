import type { Treat } from '@/model/rows'
import { deposit, setGoal } from '@/services/town/bank'
import { restOnBench, roomCost, takeRoom } from '@/services/town/Lodging'
import { savingsOf, spendableOf } from '@/services/town/purse'
import { buy, shopOffers, stallOffers } from '@/services/town/shopping'
import type { Player } from './Player'

/** Up to this price a reward is bought on a whim, again and again. A dearer one is saved for, once. */
export const SMALL_PRICE = 70

/** A child's way with gold. They work up the stall's big rewards, cheapest first. */
export class Shopper {
  /** The ids of the big rewards that they have had. */
  private readonly had = new Set<string>()

  constructor(private readonly player: Player) {}

  get dream(): Treat | undefined {
    const { state, heroId, today } = this.player
    return stallOffers(state, heroId, today).find(
      ({ price, treat }) => price > SMALL_PRICE && !this.had.has(treat.treatId),
    )?.treat
  }

  /** What a parent must take out of savings for the dream to be bought, if there is that much. */
  get asksFor(): number {
    const { state, heroId, today } = this.player
    const lacking = (this.dream?.price ?? 0) - spendableOf(state, heroId, today)
    return lacking > 0 && lacking <= savingsOf(state, heroId, today) ? lacking : 0
  }

  goShopping(): void {
    const { player } = this
    const { heroId, dice } = player
    this.followDream()
    const small = stallOffers(player.state, heroId, player.today).filter(
      ({ price, refused }) => price <= SMALL_PRICE && !refused,
    )
    if (small.length > 0 && player.feelsLike('buysSmallReward'))
      player.does('rewards bought', buy, { heroId, ...dice.pick(small).ticket })
    const wares = shopOffers(player.state, heroId, player.today).filter(({ refused }) => !refused)
    if (wares.length > 0 && player.feelsLike('buysInGame') && dice.chance(50))
      player.does('things bought in the game', buy, { heroId, ...dice.pick(wares).ticket })
    if (player.feelsLike('buysInGame') && dice.chance(15)) this.goToTheHotel()
    const gp = Math.floor(spendableOf(player.state, heroId, player.today) / 2)
    if (gp > 0 && this.dream && dice.chance(10)) player.does('deposits', deposit, { heroId, gp })
  }

  /** On a whim, since the bed is free. */
  private goToTheHotel(): void {
    const { heroId, condition } = this.player
    this.player.tries('rests on the bench', restOnBench, { heroId })
    this.player.tries('hotel rooms', takeRoom, { heroId, price: roomCost(condition.level) })
  }

  private followDream(): void {
    const { player, dream } = this
    const { heroId } = player
    if (!dream) return
    const { title, picture, price: gp, treatId } = dream
    if (player.state.goal.get(heroId)?.title !== title)
      player.does(null, setGoal, { heroId, plan: { title, picture, gp } })
    const offer = stallOffers(player.state, heroId, player.today).find(
      ({ treat }) => treat.treatId === treatId,
    )
    if (!offer || offer.refused) return
    player.does('rewards bought', buy, { heroId, ...offer.ticket })
    this.had.add(treatId)
  }
}
