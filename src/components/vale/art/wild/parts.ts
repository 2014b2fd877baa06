import { flat, inked, line, moved, oval, type Shape } from '@/components/art/shapes'
import { box, DARK_WOOD, SHADE, WOOD } from '@/components/art/town/parts'
import type { Drawing, PropArt } from '../areaArt'

export type Light = NonNullable<Drawing['lights']>[number]

export const LAMPLIGHT = '#ffd76a'

export const glow = (x: number, y: number, radius: number, colour = LAMPLIGHT): Light => ({
  x,
  y,
  radius,
  colour,
})

/** Something upright, with a little room under its foot for a shadow. */
export function standing(width: number, height: number, shapes: Shape[], lights?: Light[]): Drawing {
  return { shapes, box: [-width / 2, -height, width, height + 10], lights }
}

/** A prop that is the same at every hour. Its lights show only at night. */
export function still(width: number, height: number, shapes: Shape[], lights?: Light[]): PropArt {
  return () => standing(width, height, shapes, lights)
}

export const shadow = (reach: number): Shape =>
  flat(oval(0, -7, reach, Math.min(12, reach * 0.34)), SHADE, 0.08)

/** A thick coloured line with an outline: a stem, a pole, a rope. */
export const rod = (d: string, width: number, colour: string): Shape[] => [
  line(d, width + 6),
  line(d, width, colour),
]

/** Outlined more finely, for small details. */
export const fine = (d: string, fill: string): Shape => ({ ...inked(d, fill), 'stroke-width': 2.2 })

export const turned = (x: number, y: number, degrees: number, shapes: Shape[]): Shape[] =>
  moved(`translate(${x} ${y}) rotate(${degrees})`, shapes)

export const mirrored = (shapes: Shape[]): Shape[] => moved('scale(-1 1)', shapes)

/** Round spots of one size, from their xs and ys in turn. */
export function dots(radius: number, ...places: number[]): string {
  return places.map((x, n) => (n % 2 ? '' : oval(x, places[n + 1] ?? 0, radius))).join('')
}

/** An oval with a scalloped edge: leaves, a cloud, steam. */
export function puff(x: number, y: number, rx: number, ry: number, lobes = 9): string {
  const corner = (n: number, reach: number): string => {
    const angle = (n / lobes) * 2 * Math.PI
    return `${Math.round(x + Math.sin(angle) * rx * reach)} ${Math.round(y - Math.cos(angle) * ry * reach)}`
  }
  const scallops = Array.from(
    { length: lobes },
    (_, n) => `C${corner(n + 0.1, 1.1)} ${corner(n + 0.9, 1.1)} ${corner(n + 1, 0.84)}`,
  )
  return `M${corner(0, 0.84)}${scallops.join('')}Z`
}

/** A board on a post. What is painted on it is drawn about 0, 0, within 22 by 14. */
export function signpost(fill: string, painted: Shape[]): PropArt {
  return still(60, 74, [
    shadow(14),
    inked(box(-4, -40, 8, 34), DARK_WOOD),
    inked(box(-26, -70, 52, 38, 8), fill),
    ...moved('translate(0 -51)', painted),
  ])
}

/** A lamp, by the ring that it hangs from. */
export function hangingLamp(x: number, y: number, isLit: boolean): Shape[] {
  return moved(`translate(${x} ${y})`, [
    line('M0 0v7', 2.5),
    fine(box(-8, 11, 16, 19, 5), isLit ? '#fff1a0' : '#d9f3ff'),
    flat(oval(0, 21, 3, 5), isLit ? '#ff9f45' : '#a9d4ec'),
    fine('M-11 13Q0 0 11 13Z', '#ff5f85'),
  ])
}

export const lantern: PropArt = ({ isLit }) =>
  standing(
    64,
    90,
    [shadow(13), ...rod('M-6-8V-70q0-12 12-12t12 7', 4, WOOD), ...hangingLamp(18, -73, isLit)],
    [glow(18, -46, 115)],
  )
