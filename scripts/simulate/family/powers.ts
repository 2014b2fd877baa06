import type { Realm } from '@/model/terms'
import { castPower } from '@/services/powers/AbilityService'
import { boardEffectOf, picksQuest, questPicks } from '@/services/powers/PowerBoardEffects'
import { type Spell, spellsOf } from '@/services/powers/spellBook'
import type { Player } from './Player'

export const spellBookOf = ({ state, condition, device }: Player): Spell[] =>
  spellsOf(state, condition, device.context)

/** Any that the Book Of Spells shows as ready. */
export function castAPower(player: Player, realm: Realm): void {
  const { heroId, dice, device } = player
  const ready = spellBookOf(player).filter(({ power, refusal }) => !refusal && power.realm === realm)
  if (ready.length === 0) return
  const { power } = dice.pick(ready)
  const effect = boardEffectOf(power)
  const picked = picksQuest(effect)
    ? questPicks(player.state, heroId, effect, device.now).find(({ plan }) => !('refusal' in plan))
    : undefined
  player.does('Powers cast', castPower, {
    heroId,
    powerId: power.powerId,
    occurrence: picked?.card.occurrence,
  })
}
