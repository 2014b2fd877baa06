import type { PowerPlan } from '@/model/powers'
import { BOARD_EFFECTS, LIMITS } from '@/model/terms'
import { isBattleEffectId } from '../battle/BattleEffects'
import { checkLength, checkText, checkWhole, type FieldProblem, problemIf } from '../problems'

export const POWER_LIMITS = { ap: 100_000, level: 99 } as const

/** Only a plan's own fields, trimmed, and without the effect of the other realm. */
export function tidyPower(plan: PowerPlan): PowerPlan {
  const { picture, mp, frequency, needsAp, heroClass, level, realm, preset } = plan
  const boardEffect = realm === 'life' ? plan.boardEffect : 'none'
  return {
    name: plan.name.trim(),
    picture,
    description: plan.description.trim(),
    mp,
    frequency,
    needsAp: needsAp && { ap: needsAp.ap, days: needsAp.days },
    heroClass,
    level,
    heroIds: [...new Set(plan.heroIds)],
    realm,
    battleEffect: realm === 'game' ? plan.battleEffect : null,
    boardEffect,
    offersDayOff: realm === 'life' && boardEffect === 'none' && plan.offersDayOff,
    preset,
  }
}

/** An effect that a later version saved may be kept, but not newly given. */
function checkEffect({ realm, battleEffect, boardEffect }: PowerPlan, saved?: PowerPlan): FieldProblem[] {
  if (realm === 'game') {
    const isKept = battleEffect !== null && battleEffect === saved?.battleEffect
    return problemIf(!isKept && !isBattleEffectId(battleEffect), 'battleEffect', 'not-chosen')
  }
  const isKnown = BOARD_EFFECTS.some((each) => each === boardEffect)
  return problemIf(!isKnown && boardEffect !== saved?.boardEffect, 'boardEffect', 'not-chosen')
}

export function checkPower(plan: PowerPlan, saved?: PowerPlan): FieldProblem[] {
  const { name, description, mp, frequency, needsAp, level, heroIds, realm } = plan
  return [
    ...checkText('name', name, LIMITS.name),
    ...checkLength('description', description, LIMITS.note),
    ...checkEffect(plan, saved),
    ...checkWhole('mp', mp, 0, LIMITS.powerMp),
    ...problemIf(realm === 'life' && frequency === 'fight', 'frequency', 'only-in-game'),
    ...(needsAp ? checkWhole('needsAp.ap', needsAp.ap, 1, POWER_LIMITS.ap) : []),
    ...(level === null ? [] : checkWhole('level', level, 1, POWER_LIMITS.level)),
    ...problemIf(heroIds.length === 0, 'heroIds', 'pick-one'),
  ]
}
