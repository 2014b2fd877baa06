import type { FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import { compareText } from '../lists'
import { dealingsOf, movement, type Movement } from './dealings'
import { payOfClaim } from './purse'

const weekIn = ({ row }: Movement): Day => (row.kind === 'payday' ? row.week : '~')

/** Within one instant, a payday's weeks go in order, and gold comes in before it goes out. */
const inOrder = (one: Movement, other: Movement): number =>
  compareText(one.day, other.day) ||
  one.at - other.at ||
  compareText(weekIn(one), weekIn(other)) ||
  other.savings - one.savings ||
  other.purse - one.purse ||
  compareText(one.row.id, other.row.id)

/** All that moved a hero's gold in the history that is open, oldest first. */
export function movementsOf(state: FamilyState, heroId: string, today: Day): Movement[] {
  return [
    ...[...state.claim.values()].flatMap((claim) => payOfClaim(state, claim, today)),
    ...[...state.grant.values()].map((grant) => movement('grant', grant, { purse: grant.amounts.gp })),
    ...dealingsOf(state),
  ]
    .filter((each) => each.heroId === heroId && (each.purse !== 0 || each.savings !== 0))
    .sort(inOrder)
}
