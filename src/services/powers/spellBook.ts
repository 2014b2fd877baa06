import type { Power } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import type { Day, Frequency } from '@/model/terms'
import { battleEffectOf, effectRefusal } from '../battle/BattleEffects'
import type { Condition } from '../hero/condition'
import { type Refusal, refuse, type Refused } from '../outcome'
import { heroRefusal, type Moment, powersOf, priceRefusal } from './AbilityService'
import { frequencyOf, readyOn } from './frequency'
import { recentAp } from './history'
import { boardEffectOf, picksQuest, planBoardEffect, questPicks } from './PowerBoardEffects'

/** One Power, as its hero's book shows it at this moment. */
export interface Spell {
  power: Power
  frequency: Frequency
  ap?: { earned: number; needed: number; days: number } | undefined
  /** When a spent one is ready again. */
  readyOn?: Day | undefined
  /** Why it can't be cast. A price comes first here, so that nobody picks a quest in vain. */
  refusal?: Refusal | undefined
}

function whyNoEffect(
  state: FamilyState,
  condition: Condition,
  power: Power,
  { now }: Moment,
): Refused | undefined {
  const heroId = condition.hero.id
  if (power.realm === 'game') {
    const effect = battleEffectOf(power.battleEffect)
    if (!effect) return refuse('unknown-power')
    return condition.battle ? effectRefusal(condition, effect) : refuse('only-in-a-fight')
  }
  const effect = boardEffectOf(power)
  if (!effect) return refuse('unknown-power')
  if (picksQuest(effect)) {
    const canPick = questPicks(state, heroId, effect, now).some(({ plan }) => !('refusal' in plan))
    return canPick ? undefined : refuse('nothing-to-pick')
  }
  const plan = planBoardEffect(state, effect, { heroId }, now)
  return 'refusal' in plan ? plan : undefined
}

function spellOf(state: FamilyState, condition: Condition, power: Power, moment: Moment): Spell {
  const [heroId, today, { needsAp }] = [condition.hero.id, moment.now.day, power]
  const [effect, price] = [
    whyNoEffect(state, condition, power, moment),
    priceRefusal(state, condition, power, moment),
  ]
  // Saving up for a Power is no use while its effect is switched off, or is spent for this fight.
  const canWait = effect && ['nothing-to-pick', 'only-in-a-fight'].includes(effect.refusal.code)
  return {
    power,
    frequency: frequencyOf(power),
    ap: needsAp
      ? { earned: recentAp(state, heroId, needsAp.days, today), needed: needsAp.ap, days: needsAp.days }
      : undefined,
    readyOn: readyOn(state, heroId, power, today) ?? undefined,
    refusal: (heroRefusal(condition, power) ?? (canWait ? (price ?? effect) : (effect ?? price)))?.refusal,
  }
}

/** Those that can be cast come first, and each kind is by name. */
export const spellsOf = (state: FamilyState, condition: Condition, moment: Moment): Spell[] =>
  powersOf(state, condition.hero.id)
    .map((power) => spellOf(state, condition, power, moment))
    .sort((one, other) => Number(!!one.refusal) - Number(!!other.refusal))
