import type { Power } from '@/model/rows'
import type { FamilyState, Table } from '@/model/state'
import { newestRevisions } from '../calendar/revisions'
import { compareText } from '../lists'
import { memoOn } from '../memo'

const latestPowers = memoOn((table: Table<'power'>): Power[] =>
  newestRevisions<Power>(table.values(), ({ powerId }) => powerId).sort(
    (one, other) => compareText(one.name, other.name) || compareText(one.powerId, other.powerId),
  ),
)

/** Each as it is now, archived ones too, by name. */
export const allPowers = (state: FamilyState): Power[] => latestPowers(state.power)

export const latestPower = (state: FamilyState, powerId: string): Power | undefined =>
  allPowers(state).find((power) => power.powerId === powerId)
