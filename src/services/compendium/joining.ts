import type { FamilyState } from '@/model/state'
import { type Action, done, inTurn, type Context, type Outcome, refuseFields } from '../outcome'
import { problemIf } from '../problems'

interface Shelf<Plan, Owned> {
  /** The family's own version of a plan, and the chosen heroes who don't have it yet. */
  ownedAs(state: FamilyState, plan: Plan, heroIds: string[]): { owned?: Owned; newcomers: string[] }
  save(state: FamilyState, plan: Plan, owned: Owned | undefined, context: Context): Outcome
}

/** Gives each plan from a library to the heroes. Where the family has it, they join it, so there is never a twin. */
export function addingFrom<Plan extends { heroIds: string[] }, Owned extends Plan>({
  ownedAs,
  save,
}: Shelf<Plan, Owned>): Action<{ plans: Plan[]; heroIds: string[] }> {
  return (state, { plans, heroIds }, context) => {
    const problems = problemIf(heroIds.length === 0, 'heroIds', 'pick-one')
    if (problems.length > 0) return refuseFields(problems)
    return inTurn(
      state,
      plans.map((plan) => (current) => {
        const { owned, newcomers } = ownedAs(current, plan, heroIds)
        if (!owned) return save(current, { ...plan, heroIds }, undefined, context)
        if (newcomers.length === 0) return done()
        return save(current, { ...owned, heroIds: [...owned.heroIds, ...newcomers] }, owned, context)
      }),
    )
  }
}
