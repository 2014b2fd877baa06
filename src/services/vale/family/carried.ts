import type { Saved } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import { FORMAT_VERSION } from '@/model/terms'
import { ledgerOf } from './ledger'

/**
 * All that a snapshot keeps of the Vale: how many paid claims each hero has collected for, or a rebuilt
 * record would leave every one on the doorstep again. The row is no device's, so it can't replace a ledger
 * that survived, and its `n` grows with its count, so that a later one wins.
 */
export const doorstepRows = (state: FamilyState): Saved<'valeLedger'>[] =>
  [...state.hero.keys()].flatMap((heroId) => {
    const collected = ledgerOf(state, heroId).marks.get('collected')
    if (!collected) return []
    const fields = { heroId, goods: {}, met: [], spells: [], marks: { collected }, usedOn: {} }
    return {
      kind: 'valeLedger',
      id: `${heroId}/snapshot`,
      ...fields,
      v: FORMAT_VERSION,
      n: collected,
      by: '',
    }
  })
