import type { Row } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import type { Instant } from '@/model/terms'
import { MINUTE } from '../calendar/days'
import { type Action, done, put } from '../outcome'

/** A clock that is put right by the network moves less than this. */
const DRIFT = MINUTE

/** The Trusted Hours that a clock could still be in. */
export const trustedHours = (state: FamilyState): Row<'questEffects'>[] =>
  [...state.questEffects.values()].filter(({ trustedUntil }) => trustedUntil)

/**
 * Ends for good each hour that has run out, and all of them if the clock has gone back since `seenAt`.
 * So setting the clock back gives no second hour. What was claimed in one stays paid.
 */
export const endTrustedHours: Action<{ seenAt: Instant }> = (state, { seenAt }, { now }) =>
  done(
    trustedHours(state)
      .filter(({ trustedUntil = 0 }) => trustedUntil <= now.at || now.at < seenAt - DRIFT)
      .map((effects) => put({ ...effects, trustedUntil: 0 })),
  )
