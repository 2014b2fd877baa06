import { isDay } from './calendar/days'

/** Each has its words under `problems` in the locales. */
export const PROBLEM_CODES = [
  'required',
  'too-long',
  'whole-number',
  'no-day',
  'not-a-day',
  'not-a-time',
  'dawn-after-dusk',
  'short-day',
  'short-night',
  'not-a-zone',
  'before-start',
  'rule-no-freq',
  'rule-part',
  'rule-clash',
  'rule-too-often',
  'too-early',
  'pick-one',
  'too-many',
  'name-taken',
  'same-answer',
  'pin-digits',
  'no-amount',
  'more-than-balance',
  'not-money',
  'not-a-currency',
  'not-chosen',
  'only-in-game',
  'already-away',
  'not-an-address',
  'only-this-device',
  'no-server',
  'no-https-server',
  'http-from-https',
  'other-server',
  'origin-refused',
  'code-sign',
  'code-length',
  'code-is-for-joining',
  'code-is-for-setup',
  'wrong-setup-code',
  'wrong-pairing-code',
] as const

/** What is wrong with one field of a form. `field` is its path in the input, such as `chores.2.title`. */
export interface FieldProblem {
  field: string
  code: (typeof PROBLEM_CODES)[number]
  params: Record<string, string | number>
}

export function problemIf(
  wrong: boolean,
  field: string,
  code: FieldProblem['code'],
  params: FieldProblem['params'] = {},
): FieldProblem[] {
  return wrong ? [{ field, code, params }] : []
}

export function checkLength(field: string, text: string, max: number): FieldProblem[] {
  return problemIf([...text.trim()].length > max, field, 'too-long', { max })
}

export function checkText(field: string, text: string, max: number): FieldProblem[] {
  return [...problemIf(text.trim() === '', field, 'required'), ...checkLength(field, text, max)]
}

export function checkWhole(field: string, value: number, min: number, max: number): FieldProblem[] {
  return problemIf(!Number.isInteger(value) || value < min || value > max, field, 'whole-number', {
    min,
    max,
  })
}

export const checkDay = (field: string, day: string): FieldProblem[] =>
  problemIf(!isDay(day), field, day === '' ? 'no-day' : 'not-a-day')

/** A last day, where there is one, is a real day and not before the first. */
export function checkLastDay(field: string, last: string | null, first: string): FieldProblem[] {
  if (last === null) return []
  return isDay(last) ? problemIf(last < first, field, 'before-start') : checkDay(field, last)
}

export function within(prefix: string, problems: FieldProblem[]): FieldProblem[] {
  return problems.map((problem) => ({ ...problem, field: `${prefix}.${problem.field}` }))
}
