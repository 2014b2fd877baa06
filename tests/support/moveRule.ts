import type { FamilyState } from '@/model/state'
import { compareText } from '@/services/lists'
import type { Action, Now } from '@/services/outcome'
import type { Dice } from './dice'

export interface Scene {
  state: FamilyState
  now: Now
  dice: Dice
}

export interface MoveRule {
  action: Action<never>
  /** How often it is played, against the others in its table. */
  weight: number
  input: (scene: Scene) => unknown
}

/** `input` picks from whatever state it is given, so a move can be played on any family. */
export function rule<Input>(
  action: Action<Input>,
  weight: number,
  input: (scene: Scene) => NoInfer<Input>,
): MoveRule {
  return { action, weight, input }
}

/** In order of id, so that a pick doesn't depend on the order in which rows were loaded. */
export function rowsIn<Row extends { id: string }>(table: ReadonlyMap<string, Row>): Row[] {
  return [...table.values()].sort((one, other) => compareText(one.id, other.id))
}
