import { itemKey, manoeuvreKey, nameAt, spiritKey } from '@/content/depths/wordKeys'
import type { Line } from '@/model/line'
import { say, type Turn } from '../turn'
import { line } from '../../lines'

/** The delver and the town share one file of log lines. */
export const tell = (turn: Turn, key: string, args?: Line['args']): void =>
  say(turn, `depthsTownLog.${key}`, args)
export const refusal = (key: string, args?: Line['args']): Line => line(`depthsTownLog.refusals.${key}`, args)

export const itemName = (id: string): string => nameAt(itemKey(id))
export const manoeuvreName = (id: string): string => nameAt(manoeuvreKey(id))
export const spiritName = (id: string): string => nameAt(spiritKey(id))
