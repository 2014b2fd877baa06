import { flat, inked, line, oval, type Shape } from '@/components/art/shapes'
import { at, box, CREAM, DARK_WOOD, SHADE, WOOD } from '@/components/art/town/parts'
import type { PictureId } from '@/content/pictures'
import type { Drawing } from '../areaArt'

export type Light = NonNullable<Drawing['lights']>[number]
export type Picture = NonNullable<Drawing['pictures']>[number]
type Extras = Pick<Drawing, 'pictures' | 'lights'>

/** Room under the foot, for a shadow or a step. */
const BELOW = 14

/** A drawing that rises `height` above its foot, and is as wide to the left as to the right. */
export function standing(width: number, height: number, shapes: Shape[], extras: Extras = {}): Drawing {
  return { shapes, box: [-width / 2, -height, width, height + BELOW], ...extras }
}

/** One of the town's drawings, which stand on y = 188 in a box of 200 × 200. */
export function fromTown(shapes: Shape[], scale: number, extras: Extras = {}): Drawing {
  return standing(212 * scale, 196 * scale, at(-100 * scale, -188 * scale - 3, scale, shapes), extras)
}

export const shadow = (rx: number, y = -8): Shape => flat(oval(0, y, rx, Math.min(11, rx / 3)), SHADE, 0.18)

export const glow = (x: number, y: number, radius: number, colour = '#ffd98a'): Light => ({
  x,
  y,
  radius,
  colour,
})

export const picture = (id: PictureId, x: number, y: number, size: number): Picture => ({ id, x, y, size })

export const glassOf = (isLit: boolean): string => (isLit ? '#ffe27a' : '#a8e6ff')

/** A thick coloured line, inked on both sides. */
export const rod = (d: string, width: number, colour: string): Shape[] => [
  line(d, width + 6),
  line(d, width, colour),
]

/** Many small parts as one path. */
export const repeated = (count: number, part: (n: number) => string): string =>
  Array.from({ length: count }, (_, n) => part(n)).join('')

/** A small board on two legs, with a picture for those who can't read. */
export function board(id: PictureId, fill: string = CREAM): Drawing {
  const shapes = [
    shadow(21),
    inked(box(-17, -24, 7, 18) + box(10, -24, 7, 18), DARK_WOOD),
    inked(box(-22, -60, 44, 42, 8), WOOD),
    flat(box(-17, -55, 34, 32, 5), fill),
  ]
  return standing(52, 66, shapes, { pictures: [picture(id, 0, -39, 28)] })
}
