import type { Instant } from '@/model/terms'
import { MINUTE } from '../calendar/days'

/** The Game Master's side locks again after this long with no touch. */
export const IDLE_LOCK_MS = 2 * MINUTE

const FREE_TRIES = 5
const FIRST_WAIT = MINUTE / 2
const LONGEST_WAIT = 15 * MINUTE

export interface WrongTries {
  count: number
  lastAt: Instant
}

export const NO_WRONG_TRIES: WrongTries = { count: 0, lastAt: 0 }

/**
 * How long until the next try. The wait starts at the fifth wrong one and doubles from there. A
 * clock that was set back doesn't stretch it: a parent must never be shut out for good.
 */
export function waitBeforeNextTry({ count, lastAt }: WrongTries, at: Instant): number {
  if (count < FREE_TRIES) return 0
  const wait = Math.min(LONGEST_WAIT, FIRST_WAIT * 2 ** (count - FREE_TRIES))
  return at < lastAt - wait ? 0 : Math.min(wait, Math.max(0, lastAt + wait - at))
}
