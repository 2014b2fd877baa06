import type { Shape } from '@/components/art/shapes'
import type { Drawing } from '../art/areaArt'
import type { Pen } from './pen'
import type { Pictures } from './pictures'
import { matrixOf } from './transform'

export type Box = Drawing['box']
export type Lamp = NonNullable<Drawing['lights']>[number]

/** Anything that can be baked into a sprite, in a drawing's units and about its foot. */
export interface Art {
  box: Box
  paint(pen: Pen, pictures: Pictures): void
  lights?: Lamp[]
  /** Windows and flames, which the night leaves bright. */
  glowing?: Shape[]
}

const INK_WIDTH = 3.5

export function paintShapes(pen: Pen, shapes: readonly Shape[], inkWidth = INK_WIDTH): void {
  for (const shape of shapes) {
    const path = new Path2D(shape.d)
    const width = shape['stroke-width'] ?? inkWidth
    pen.save()
    if (shape.transform) pen.transform(...matrixOf(shape.transform))
    pen.globalAlpha *= shape.opacity ?? 1
    if (shape.fill !== 'none') fill(pen, path, shape.fill)
    if (shape.stroke && shape.stroke !== 'none' && width > 0) stroke(pen, path, shape.stroke, width)
    pen.restore()
  }
}

export function fill(pen: Pen, path: Path2D, colour: string | CanvasGradient): void {
  pen.fillStyle = colour
  pen.fill(path)
}

export function stroke(pen: Pen, path: Path2D, colour: string, width: number): void {
  pen.strokeStyle = colour
  pen.lineWidth = width
  pen.stroke(path)
}

/** Whatever `paint` does to the pen is undone afterwards. */
export function apart(pen: Pen, paint: () => void): void {
  pen.save()
  paint()
  pen.restore()
}

/** A disc that is solid as far as `core` of its radius, and then fades away. */
export function paintGlow(pen: Pen, { x, y, radius, colour }: Lamp, strength: number, core = 0.15): void {
  // Gradients blend towards the colour of a clear stop too, so it must be the same one.
  pen.fillStyle = colour
  const solid = /^#\w{6}$/.test(pen.fillStyle) ? pen.fillStyle : '#ffd98a'
  const glow = pen.createRadialGradient(x, y, radius * core, x, y, radius)
  ;['ff', 'd8', '80', '28', '00'].forEach((alpha, stop) => glow.addColorStop(stop / 4, solid + alpha))
  apart(pen, () => {
    pen.globalAlpha *= strength
    pen.fillStyle = glow
    pen.fillRect(x - radius, y - radius, radius * 2, radius * 2)
  })
}

export function artOf({ shapes, box, pictures: laid = [], lights }: Drawing): Art {
  return {
    box,
    lights,
    paint(pen, pictures) {
      paintShapes(pen, shapes)
      for (const { id, x, y, size } of laid) pictures.paint(pen, id, x, y, size)
    },
  }
}

/** What is there only when it is lit must be what shines. */
export function litArtOf(draw: (isLit: boolean) => Drawing, isLit: boolean): Art {
  if (!isLit) return artOf(draw(false))
  const nameOf = ({ d, fill, transform }: Shape): string => `${fill}${transform}${d}`
  const [lit, unlit] = [draw(true), new Set(draw(false).shapes.map(nameOf))]
  return { ...artOf(lit), glowing: lit.shapes.filter((shape) => !unlit.has(nameOf(shape))) }
}
