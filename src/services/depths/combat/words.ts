import type { Interrupt } from '@/content/depths/floorSchema'
import { creatureKey, nameAt, twistKey } from '@/content/depths/wordKeys'
import type { Pair } from '@/model/depths/fields'
import type { Line } from '@/model/line'
import type { Run } from '@/model/depths/run'
import { say, type Turn } from '../turn'
import { line } from '../../lines'
import { faceFor } from './defences'
import { twistIdOf } from './twists'

export const combatLine = (key: string, args?: Line['args']): Line => line(`depthsCombatLog.${key}`, args)

export function tell(turn: Turn, key: string, args?: Line['args']): void {
  say(turn, `depthsCombatLog.${key}`, args)
}

export const creatureName = (id: string): string => nameAt(creatureKey(id))
/** The name of a creature's attack or interrupt. */
export const moveName = (creature: string, id: string): string => `@${creatureKey(creature)}.moves.${id}`
export const twistName = (run: Run): string => nameAt(twistKey(twistIdOf(run)))

/** Says that this floor's twist has just made a difference. */
export function tellTwist(turn: Turn, args?: Line['args']): void {
  say(turn, `${twistKey(twistIdOf(turn.run))}.fires`, args)
}

export const interruptArgs = (creature: string, interrupt: Interrupt, dice: Pair): Line['args'] => ({
  foe: creatureName(creature),
  interrupt: moveName(creature, interrupt.id),
  die: `@depthsCombatLog.dice.${interrupt.die}`,
  face: faceFor(interrupt, dice),
  n: interrupt.less,
})
