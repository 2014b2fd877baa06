import type { Line } from '@/model/line'
import { line } from '@/services/lines'

export const panelLine = (key: string, args?: Line['args']): Line => line(`depthsCombat.${key}`, args)

export const DICE = ['primary', 'secondary'] as const

export const rangeText = ({ least, most }: { least: number; most: number }): string =>
  least === most ? `${most}` : `${least}–${most}`
