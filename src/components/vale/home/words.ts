import { useLines } from '@/components/play/lines'
import type { Line } from '@/model/line'
import { line } from '@/services/lines'
import type { Game } from '@/services/vale/game'
import type { PieceThing } from '@/services/vale/home/footprint'
import { pieceName } from '@/services/vale/home/pieces'

export const barWords = (key: string, args?: Line['args']): string =>
  useLines().text(line(`valeFurniture.bar.${key}`, args))

/** Its name, and where it is from the plot's top left corner. */
export function placeWords(
  key: string,
  { area, creations }: Game,
  { piece, x, y, size, turn }: PieceThing,
): string {
  const [left, top] = area.plot?.[0] ?? [0, 0]
  return barWords(key, {
    name: pieceName(piece, creations),
    across: x - size[0] / 2 - left + 1,
    down: y - size[1] / 2 - top + 1,
    facing: `@valeFurniture.bar.facing.${turn}`,
  })
}
