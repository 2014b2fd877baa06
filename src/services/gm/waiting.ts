import type { Cast, Row } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import { type Order, waitingOrders } from '../town/treats'
import { openWishes } from '../town/wishes'
import { waitingDrawings } from '../vale/drawings/standing'
import { unreadCasts } from './castNotes'
import { type ClaimQueue, claimQueue } from './claimQueue'
import { openStrays } from './strays'

export interface Waiting {
  claims: ClaimQueue
  orders: Order[]
  wishes: Row<'wish'>[]
  casts: Cast[]
  strays: Row<'stray'>[]
  drawings: Row<'valeDrawing'>[]
  count: number
}

/** All that waits for the Game Master's answer, from the whole family or from one hero. */
export function whatWaits(state: FamilyState, today: Day, heroId?: string): Waiting {
  const isTheirs = (row: { heroId: string }): boolean => heroId === undefined || row.heroId === heroId
  const claims = claimQueue(state, today, heroId)
  const orders = waitingOrders(state, heroId)
  const wishes = openWishes(state).filter(isTheirs)
  const casts = unreadCasts(state).filter(isTheirs)
  const strays = openStrays(state).filter(isTheirs)
  const drawings = waitingDrawings(state).filter(isTheirs)
  const count =
    claims.all.length + strays.length + orders.length + wishes.length + casts.length + drawings.length
  return { claims, orders, wishes, casts, strays, drawings, count }
}
