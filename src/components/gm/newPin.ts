import { checkPin } from '@/services/gm/secrets'
import type { FieldProblem } from '@/services/problems'

/** A PIN is typed twice, since it is never shown. */
export interface NewPin {
  pin: string
  again: string
  /** What the last check found. */
  problems: FieldProblem[]
  differs: boolean
}

export const blankPin = (): NewPin => ({ pin: '', again: '', problems: [], differs: false })

/** Notes what is wrong, for `NewPinFields` to show, and says whether the PIN can be used. */
export function confirmPin(entry: NewPin): boolean {
  entry.problems = checkPin(entry.pin)
  entry.differs = entry.problems.length === 0 && entry.pin !== entry.again
  return entry.problems.length === 0 && !entry.differs
}
