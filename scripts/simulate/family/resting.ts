import { PACK_ITEMS } from '@/content/pack'
import { consumeItem } from '@/services/items/consume'
import { packOf } from '@/services/items/pack'
import { restInBed, restOnBench, roomCost, takeRoom } from '@/services/town/Lodging'
import type { Player } from './Player'

/** A hero who is under half of their HP or MP takes what is in the pack, then the bed, the bench or a room. */
export function recover(player: Player): void {
  const { heroId } = player
  const isLow = (stat: 'hp' | 'mp'): boolean => {
    const { condition } = player
    return condition[stat] * 2 < condition[stat === 'hp' ? 'maxHp' : 'maxMp']
  }
  for (const stat of ['hp', 'mp'] as const) {
    const held =
      isLow(stat) && packOf(player.state, heroId, player.today).find(({ item }) => PACK_ITEMS[item][stat] > 0)
    if (held) player.tries('potions and food used', consumeItem, { heroId, item: held.item })
  }
  if (isLow('hp') || isLow('mp')) player.tries('rests in bed', restInBed, { heroId })
  if (isLow('hp')) player.tries('rests on the bench', restOnBench, { heroId })
  if (isLow('hp') && player.feelsLike('buysInGame'))
    player.tries('hotel rooms', takeRoom, { heroId, price: roomCost(player.condition.level) })
}
