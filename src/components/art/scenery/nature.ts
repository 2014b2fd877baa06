import { flat, moved, sparkle, type Shape } from '../shapes'

/** Where a thing stands, and how big it is. */
export type Spot = readonly [x: number, y: number, scale: number]

const CLOUD = 'M0 40a22 22 0 0 1 10-42a34 34 0 0 1 62-14a26 26 0 0 1 42 16a20 20 0 0 1 6 40z'
const PINE = 'M0-110L24-68H14L36-32H22L46 0H6V16H-6V0H-46L-22-32H-36L-14-68H-24Z'

function scatter(shapes: Shape[], spots: Spot[]): Shape[] {
  return spots.flatMap(([x, y, scale]) => moved(`translate(${x} ${y}) scale(${scale})`, shapes))
}

/** A shape whose corners are rounded by a stroke of its own colour. */
export function soft(d: string, fill: string, rounding: number): Shape {
  return { d, fill, stroke: fill, 'stroke-width': rounding }
}

export function clouds(fill: string, opacity: number, spots: Spot[]): Shape[] {
  return scatter([flat(CLOUD, fill, opacity)], spots)
}

export function pines(fill: string, spots: Spot[]): Shape[] {
  return scatter([soft(PINE, fill, 6)], spots)
}

export function mushrooms(spots: Spot[]): Shape[] {
  const mushroom = [
    flat('M-6-16h12l3 13q-9 6-18 0Z', '#ffeedd'),
    flat('M-20-17a20 20 0 0 1 40 0q-20 9-40 0Z', '#ff5f85'),
    flat('M-13-23a4 4 0 1 0 0-.1ZM0-30a3 3 0 1 0 0-.1ZM6-21a4 4 0 1 0 0-.1Z', '#fff'),
  ]
  return scatter(mushroom, spots)
}

/** Spots that look strewn by hand, and are the same on every visit. */
export function strewn(count: number, top: number, bottom: number): Spot[] {
  return Array.from({ length: count }, (_, index) => [
    Math.round(((index * 0.618 + 0.03) % 1) * 1180),
    Math.round(top + ((index * index * 0.137 + index * 0.41) % 1) * (bottom - top)),
    0.5 + (index % 4) * 0.2,
  ])
}

export function tufts(fill: string, top: number, bottom: number): Shape {
  const blades = strewn(26, top, bottom).map(([x, y]) => `M${x} ${y}l-7-14 9 7 3-15 4 15 9-8-6 15z`)
  return flat(blades.join(''), fill)
}

export function stars(bottom: number): Shape {
  const twinkles = strewn(54, 10, bottom).map(([x, y, scale]) => sparkle(x, y, Math.round(scale * 8)))
  return flat(twinkles.join(''), '#fff', 0.85)
}
