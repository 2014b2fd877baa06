import type { Measure } from '@/content/badges'
import type { FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import { levelOf } from '../hero/levels'
import { streakOf } from '../hero/streak'
import { toolsOf } from '../items/equipment'
import { earningsOf } from '../quests/ledger'
import { goalOf } from '../town/bank'
import { savingsOf } from '../town/purse'
import { DEEDS, TRIUMPHS } from './history'

/** How far a hero has come in all that badges count. A measure that is left out is 0. */
export function measuresOf(state: FamilyState, heroId: string, today: Day): Partial<Record<Measure, number>> {
  const { xp, gp } = earningsOf(state, heroId, today)
  const goal = goalOf(state, heroId, today)
  return {
    ...DEEDS.of(state, heroId, today),
    bosses: TRIUMPHS.of(state, heroId, today).all,
    streak: streakOf(state, heroId, today).best,
    level: levelOf(xp),
    earned: gp,
    saved: savingsOf(state, heroId, today),
    goals: goal && goal.saved >= goal.gp ? 1 : 0,
    tools: toolsOf(state, heroId, today).length,
  }
}
