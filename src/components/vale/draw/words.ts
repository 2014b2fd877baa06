import { useLines } from '@/components/play/lines'
import type { Line } from '@/model/line'
import { line } from '@/services/lines'

export const drawWords = (key: string, args?: Line['args']): string =>
  useLines().text(line(`valeDraw.${key}`, args))
