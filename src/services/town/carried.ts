import type { Saved } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import { handoverOf } from './prices'

/** A treat that still waits must stay in the Game Master's list when its month closes. */
export function carriedOrders(state: FamilyState, through: Day): Saved[] {
  return [...state.purchase.values()]
    .filter(
      (purchase) => purchase.ware === 'treat' && purchase.day <= through && !handoverOf(state, purchase),
    )
    .flatMap((purchase) => [purchase, state.handover.get(purchase.id)].filter((row) => row !== undefined))
}
