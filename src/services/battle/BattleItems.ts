import type { FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import type { Condition } from '../hero/condition'
import { type ByHero, heroAction } from '../hero/heroAction'
import { handsOf } from '../items/equipment'
import { ITEM_RULES, type ToolName } from '../items/ItemRules'
import { changePack, countInPack } from '../items/pack'
import { done, refuse, type Refused } from '../outcome'
import { castEffect, effectRefusal } from './BattleEffects'

/** Why a tool can't be used in the fight that is on. Only the two in hand work. */
export function toolRefusal(
  state: FamilyState,
  condition: Condition,
  name: ToolName,
  today: Day,
): Refused | undefined {
  const { mp, fight: effect, consumes } = ITEM_RULES[name]
  const heroId = condition.hero.id
  if (!condition.battle) return refuse('no-fight')
  if (!handsOf(state, heroId, today).includes(name)) return refuse('not-held')
  if (!effect) return refuse('not-for-fights')
  if (consumes && countInPack(state, heroId, consumes, today) < 1) return refuse('out-of-bombs')
  return effectRefusal(condition, effect) ?? (condition.mp < mp ? refuse('not-enough-mp', { mp }) : undefined)
}

export const useToolInFight = heroAction<ByHero & { name: ToolName }>(
  (state, { heroId, name }, condition, context) => {
    const { mp, fight: effect, consumes } = ITEM_RULES[name]
    const refused = toolRefusal(state, condition, name, context.now.day)
    if (refused || !effect) return refused ?? refuse('not-for-fights')
    const cast = castEffect(state, condition, { effect, mp }, context)
    if (!cast.ok || !consumes) return cast
    return done([...cast.changes, changePack(heroId, consumes, -1, context)], cast.events)
  },
)
