import { checkPin } from '../gm/secrets'
import type { FieldProblem } from '../problems'

/** A PIN is typed twice, since it is never shown. */
export interface NewPin {
  pin: string
  again: string
  /** What the last check found. */
  problems: FieldProblem[]
  differs: boolean
}

export const blankPin = (): NewPin => ({ pin: '', again: '', problems: [], differs: false })

export function checkedPin({ pin, again }: NewPin): NewPin {
  const problems = checkPin(pin)
  return { pin, again, problems, differs: problems.length === 0 && pin !== again }
}

export const hasPassed = ({ problems, differs }: NewPin): boolean => problems.length === 0 && !differs
