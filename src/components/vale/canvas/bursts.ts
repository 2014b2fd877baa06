import { flat, GOLD, inked, oval, star, WHITE } from '@/components/art/shapes'
import { heart, RED } from '@/components/art/town/parts'
import type { PictureId } from '@/content/pictures'
import type { Point } from '@/services/vale/game'
import { type Frame, xOf, yOf } from './frame'
import { artOf } from './paint'
import { small } from './signs'
import { pictureDrawing } from './thingArt'

export const BURST_MS = 1100

/** `spread` and `rise` are in squares. */
const KINDS = {
  sparkle: {
    bit: small(8, [{ ...inked(star(0, 0, 8), GOLD), 'stroke-width': 1.5 }]),
    count: 9,
    spread: 1.1,
    rise: 0.2,
  },
  hearts: {
    bit: small(10, [{ ...inked(heart(0, 0, 8), RED), 'stroke-width': 1.8 }]),
    count: 5,
    spread: 0.65,
    rise: 1,
  },
  poof: {
    bit: small(16, [flat(oval(0, 2, 14), '#dcd2ff'), flat(oval(-2, -2, 12) + oval(8, 1, 7), WHITE)]),
    count: 8,
    spread: 0.75,
    rise: 0.25,
  },
}
export type BurstKind = keyof typeof KINDS

export interface Burst {
  at: Point
  kind: BurstKind
  picture?: PictureId
  /** Milliseconds of frames so far. */
  age: number
}

/** With reduced motion it is shown part of the way through, and only fades. */
export function drawBurst(frame: Frame, { at, kind, picture, age }: Burst): void {
  const { pen, sprites, unit } = frame
  const { bit, count, spread, rise } = KINDS[kind]
  const flown = frame.isStill ? 0.8 : 1 - (1 - age / BURST_MS) ** 3
  const left = 1 - age / BURST_MS
  const [x, y] = [xOf(frame, at.x), yOf(frame, at.y) - unit / 2]
  const art = sprites.art(`burst ${kind}`, () => artOf(bit))
  for (let which = 0; which < count; which++) {
    const angle = (which / count) * 2 * Math.PI + 0.4
    const reach = spread * flown * unit * (which % 2 ? 0.75 : 1)
    const up = Math.sin(angle) * reach * 0.8 + rise * flown * unit
    sprites.stamp(pen, art, x + Math.cos(angle) * reach, y - up, { alpha: Math.min(1, left * 2) })
  }
  if (!picture) return
  const prize = sprites.art(`prize ${picture}`, () => artOf(pictureDrawing(picture, 42)))
  sprites.stamp(pen, prize, x, y - flown * unit * 1.5, { alpha: Math.min(1, left * 4) })
}
