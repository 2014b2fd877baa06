import type { Row } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import type { Day, Instant } from '@/model/terms'
import { isRefunded, priceOf } from './prices'

/** What one row does to one hero's gold. */
export interface Movement<Source extends Row = Row> {
  type: 'quest' | 'grant' | 'purchase' | 'refund' | 'transfer' | 'allowance' | 'interest' | 'payout'
  row: Source
  heroId: string
  day: Day
  at: Instant
  purse: number
  savings: number
  /** What then goes on from the purse to savings, in hundredths of a GP, so that a small share adds up. */
  share: number
}

type Dated = Extract<Row, { heroId: string; day: Day; at: Instant }>

export function movement<Source extends Dated>(
  type: Movement['type'],
  row: Source,
  rest: Partial<Omit<Movement, 'type' | 'row'>>,
): Movement<Source> {
  return { type, row, heroId: row.heroId, day: row.day, at: row.at, purse: 0, savings: 0, share: 0, ...rest }
}

/** Every movement of gold but pay for quests and grants, which the ledger counts. */
export function* dealingsOf(state: FamilyState): Generator<Movement> {
  for (const purchase of state.purchase.values()) {
    const price = priceOf(state, purchase)
    yield movement('purchase', purchase, { purse: -price })
    const handover = state.handover.get(purchase.id)
    if (handover && isRefunded(state, purchase))
      yield movement('refund', purchase, { purse: price, day: handover.day, at: handover.at })
  }
  for (const transfer of state.transfer.values())
    yield movement('transfer', transfer, { purse: -transfer.gp, savings: transfer.gp })
  for (const payday of state.payday.values()) {
    const { allowance, share, interest } = payday
    yield movement('allowance', payday, { purse: allowance, share: allowance * share })
    yield movement('interest', payday, { savings: interest })
  }
  for (const payout of state.payout.values())
    yield movement('payout', payout, { purse: -payout.fromPurse, savings: -payout.fromSavings })
}
