import type { FamilyState } from '@/model/state'
import { type Action, type Context, type Outcome, refuse } from '../outcome'
import { type Condition, conditionOf } from './condition'
import { activeHero } from './roster'

export interface ByHero {
  heroId: string
}

/** An action that a hero takes. It starts from their condition at this moment, strikes included. */
export function heroAction<Input extends ByHero>(
  act: (state: FamilyState, input: Input, condition: Condition, context: Context) => Outcome,
): Action<Input> {
  return (state, input, context) => {
    const hero = activeHero(state, input.heroId)
    if (!hero) return refuse('no-such-hero')
    return act(state, input, conditionOf(state, hero, context.now), context)
  }
}
