import { PACK_ITEMS, type PackItem } from '@/content/pack'
import { afterActing } from '../battle/acting'
import { saveCondition, withGain } from '../hero/condition'
import { type ByHero, heroAction } from '../hero/heroAction'
import { done, refuse } from '../outcome'
import { countInPack, eatFromPack } from './pack'

/** Drinks or eats from the bag, in a fight or out of one. It needs no hand. */
export const consumeItem = heroAction<ByHero & { item: PackItem }>(
  (state, { heroId, item }, condition, context) => {
    const rule = PACK_ITEMS[item]
    if (countInPack(state, heroId, item, context.now.day) < 1) return refuse('not-in-pack')
    if (rule.type === 'ammo') return refuse('not-held')
    const after = withGain(condition, rule)
    const gain = { hp: after.hp - condition.hp, mp: after.mp - condition.mp }
    if (gain.hp + gain.mp === 0)
      return refuse(rule.hp === 0 ? 'mp-full' : rule.mp === 0 ? 'hp-full' : 'all-full')
    return done(
      [...saveCondition(afterActing(after, context)), eatFromPack(heroId, item, context)],
      [{ type: 'consumed', item, ...gain }],
    )
  },
)
