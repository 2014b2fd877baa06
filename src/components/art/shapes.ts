/**
 * Figures are plain lists of paths, back to front, so that a page of forty beasts is forty
 * components and not hundreds. A shape's fields are the attributes of its `<path>`.
 */
export interface Shape {
  d: string
  fill: string
  stroke?: string
  'stroke-width'?: number
  opacity?: number
  transform?: string
}

export const INK = '#2a1758'
export const WHITE = '#fff'
export const GOLD = '#ffcb2e'

/** Filled and outlined, at the stroke width of the drawing that it is in. */
export function inked(d: string, fill: string): Shape {
  return { d, fill, stroke: INK }
}

export function flat(d: string, fill: string, opacity?: number): Shape {
  return { d, fill, opacity }
}

export function line(d: string, width?: number, stroke: string = INK, opacity?: number): Shape {
  return { d, fill: 'none', stroke, 'stroke-width': width, opacity }
}

export function moved(transform: string, shapes: Shape[]): Shape[] {
  return shapes.map((shape) => ({ ...shape, transform: `${transform} ${shape.transform ?? ''}`.trim() }))
}

export function oval(x: number, y: number, rx: number, ry: number = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${rx * 2} 0a${rx} ${ry} 0 1 0 ${-rx * 2} 0Z`
}

/** A four-pointed twinkle. */
export function sparkle(x: number, y: number, r: number): string {
  return `M${x} ${y - r}Q${x} ${y} ${x + r} ${y}Q${x} ${y} ${x} ${y + r}Q${x} ${y} ${x - r} ${y}Q${x} ${y} ${x} ${y - r}Z`
}

/** A five-pointed star. */
export function star(x: number, y: number, r: number): string {
  const corners = Array.from({ length: 10 }, (_, corner) => {
    const angle = (corner * Math.PI) / 5
    const reach = corner % 2 ? r * 0.52 : r
    return `${Math.round(x + Math.sin(angle) * reach)} ${Math.round(y - Math.cos(angle) * reach)}`
  })
  return `M${corners.join('L')}Z`
}

/** The letter Z, with an outline so that it shows on any sky. */
export function snore(x: number, y: number, size: number): Shape[] {
  const d = `M${x} ${y}h${size}l${-size} ${size}h${size}`
  return [line(d, size * 0.3 + 7), line(d, size * 0.3, WHITE)]
}
