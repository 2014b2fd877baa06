import type { FamilyState } from '@/model/state'
import type { Condition } from '../hero/condition'
import type { Now } from '../outcome'
import { goalOf } from './bank'
import { quoteBedRest, quoteBench } from './Lodging'
import { waitingOrders } from './treats'

export type TownHint = 'bed' | 'bench' | 'order' | 'goal'

/** What is worth a visit just now. A rest is hinted at only if it would be allowed, and would give something. */
export function hintsOf(
  state: FamilyState,
  condition: Condition,
  now: Now,
): Partial<Record<'home' | 'hospital' | 'stall' | 'bank', TownHint>> {
  const { hero, vitals, battle } = condition
  const bed = quoteBedRest(condition, vitals.lastBedRestOn, now)
  const goal = goalOf(state, hero.id, now.day)
  return {
    ...(!battle && bed.ok && bed.hp + bed.mp > 0 && { home: 'bed' }),
    ...(!battle && quoteBench(condition, vitals.lastBenchOn, now).ok && { hospital: 'bench' }),
    ...(waitingOrders(state, hero.id).length > 0 && { stall: 'order' }),
    ...(goal && goal.saved >= goal.gp && { bank: 'goal' }),
  }
}
