import type { Instant } from '@/model/terms'
import { MINUTE } from '../calendar/days'
import { waitBeforeNextTry, type WrongTries } from '../gm/lock'

/** The PIN's wait, stopped at its second step: a sibling's guessing costs the hero a minute at most. */
const MOST_COUNTED = 6
const FORGOTTEN_AFTER = 60 * MINUTE

export const waitForCode = ({ count, lastAt }: WrongTries, at: Instant): number =>
  waitBeforeNextTry({ count: Math.min(count, MOST_COUNTED), lastAt }, at)

export function withWrongTry({ count, lastAt }: WrongTries, at: Instant): WrongTries {
  return { count: at - lastAt < FORGOTTEN_AFTER ? count + 1 : 1, lastAt: at }
}
