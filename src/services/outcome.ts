import type { Line } from '@/model/line'
import type { Row } from '@/model/rows'
import { applyChanges, type Change, type FamilyState } from '@/model/state'
import type { Day, Instant } from '@/model/terms'
import type { GameEvent } from './events'
import type { FieldProblem } from './problems'
import type { RefusalCode } from './refusals'

/** An instant, and the family day that it falls on. */
export interface Now {
  at: Instant
  day: Day
}

export interface Context {
  now: Now
  /** The latest family day that this device has seen. After today, its clock was set back. */
  latestDay: Day
  device: string
  newId: () => string
}

export interface Refusal {
  code: RefusalCode
  params: Record<string, string | number>
  problems: FieldProblem[]
  /** With the code `game-rule`: the cause, in the words of the Depths or the Vale. */
  line?: Line
}

export interface Done {
  ok: true
  changes: Change[]
  events: GameEvent[]
}
export interface Refused {
  ok: false
  refusal: Refusal
}
export type Outcome = Done | Refused

export type Action<Input> = (state: FamilyState, input: Input, context: Context) => Outcome

export const done = (changes: Change[] = [], events: GameEvent[] = []): Done => ({
  ok: true,
  changes,
  events,
})

export function refuse(code: RefusalCode, params: Refusal['params'] = {}): Refused {
  return { ok: false, refusal: { code, params, problems: [] } }
}

export function refuseFields(problems: FieldProblem[]): Refused {
  return { ok: false, refusal: { code: 'invalid', params: {}, problems } }
}

export const put = (row: Row, affects?: Day): Change => ({ op: 'put', row, affects })
export const drop = (row: Row, affects?: Day): Change => ({ op: 'drop', row, affects })

/** Runs steps in order, each on the state that the last one left. One refusal refuses them all. */
export function inTurn(state: FamilyState, steps: ((state: FamilyState) => Outcome)[]): Outcome {
  const all = done()
  let current = state
  for (const step of steps) {
    const outcome = step(current)
    if (!outcome.ok) return outcome
    all.changes.push(...outcome.changes)
    all.events.push(...outcome.events)
    current = applyChanges(current, outcome.changes, '')
  }
  return all
}
