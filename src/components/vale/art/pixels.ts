import { flat, INK, line, type Shape } from '@/components/art/shapes'
import { DRAWING_SIZE, type QuarterTurns } from '@/model/vale/terms'
import { BLANK, colourAt, columnOf, rowOf } from '@/services/vale/drawings/pixels'
import { type Drawing, SQUARE } from './areaArt'

/** A saved pixel is its place here, counted from 1, so the order never changes. */
export const PALETTE = Object.entries({
  black: INK,
  grey: '#9a94b3',
  white: '#ffffff',
  red: '#f03e4d',
  orange: '#ff9f45',
  yellow: '#ffd83d',
  lime: '#8be35a',
  green: '#1f9d55',
  sky: '#6fd4ff',
  blue: '#2f6fe4',
  purple: '#9a63f5',
  pink: '#ff8fc0',
  peach: '#ffd9b3',
  tan: '#cf8f55',
  brown: '#74452a',
}).map(([name, fill], index) => ({ colour: index + 1, name, fill }))

/** One path for each colour, in which a pixel is 1 wide. */
export function pixelShapes(pixels: string): Shape[] {
  const paths = PALETTE.map(() => '')
  for (let index = 0; index < BLANK.length; index++) {
    const colour = colourAt(pixels, index)
    if (colour > 0) paths[colour - 1] += `M${columnOf(index)} ${rowOf(index)}h1v1h-1Z`
  }
  return PALETTE.map(({ fill }, index) => flat(paths[index] ?? '', fill)).filter(({ d }) => d)
}

/** Inked round like all else, and stood on its lowest pixel, so that it never floats. A turn flips it. */
export function drawPixels(pixels: string, widthInSquares: number, turn: QuarterTurns = 0): Drawing {
  const width = widthInSquares * SQUARE - 8
  const scale = width / DRAWING_SIZE
  const rows = rowOf(pixels.replace(/0+$/, '').length - 1) + 1
  const top = -rows * scale - 8
  const colours = pixelShapes(pixels)
  const shapes = [
    line(colours.map(({ d }) => d).join(''), 5 / scale),
    // A hairline of its own colour hides the seams between pixels.
    ...colours.map((shape) => ({ ...shape, stroke: shape.fill, 'stroke-width': 0.08 })),
  ]
  const transform = `scale(${turn % 2 ? -1 : 1} 1) translate(${-width / 2} ${top}) scale(${scale})`
  return {
    shapes: shapes.map((shape) => ({ ...shape, transform })),
    box: [-width / 2 - 4, top - 4, width + 8, 4 - top],
  }
}
