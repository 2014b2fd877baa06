import type { Line } from '@/model/line'
import type { Run } from '@/model/depths/run'
import { standingFoes } from './foeEffects'
import { combatLine } from './words'

export const refusal = (key: string, args?: Line['args']): Line => combatLine(`refusals.${key}`, args)

export function whyNotTarget(run: Run, target: number): Line | null {
  if (!run.combat) return refusal('noFight')
  return standingFoes(run).includes(target) ? null : refusal('noTarget')
}
