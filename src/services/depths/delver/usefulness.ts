import type { Effect } from '@/content/depths/effectSchema'
import type { Line } from '@/model/line'
import type { Run } from '@/model/depths/run'
import { standingFoes } from '../combat/foeEffects'
import { needsFight } from '../effects/apply'
import { conditionName } from '../explore/conditions'
import { roomAt } from '../turn'
import { sheetOf } from './sheet'
import { refusal } from './words'

function whyIdle(run: Run, effect: Effect): Line | null {
  const { delver, floor } = run
  switch (effect.do) {
    case 'heal':
      return delver.stamina >= sheetOf(delver).fullStamina ? refusal('fullStamina') : null
    case 'cure':
      return effect.condition in delver.conditions
        ? null
        : refusal('noCondition', { condition: conditionName(effect.condition) })
    case 'open-exits':
      return roomAt(run).exits.some((exit) => exit.shut) ? null : refusal('nothingShut')
    case 'shaft':
      return floor.shaft === floor.at ? refusal('shaftHere') : null
    default:
      return null
  }
}

/** Nothing is wasted by a slip of the finger: at least one of the effects must do something now. */
export function whyWasted(run: Run, effects: Effect[], target: number | undefined): Line | null {
  if (needsFight(effects)) {
    if (!run.combat) return refusal('needsFight')
    if (target !== undefined && !standingFoes(run).includes(target)) return refusal('noTarget')
  }
  const reasons = effects.map((effect) => whyIdle(run, effect))
  return reasons.includes(null) ? null : (reasons[0] ?? null)
}

/** One for each foe if the effects pick one out, or else a single way with no target. */
export function targetsFor(run: Run, effects: Effect[]): { target?: number }[] {
  const picksOne = effects.some((effect) => needsFight([effect]) && !('all' in effect))
  return picksOne ? standingFoes(run).map((target) => ({ target })) : [{}]
}
