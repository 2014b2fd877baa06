import { flat, GOLD, inked, line, moved, oval, type Shape, star, WHITE } from '../shapes'

export const WOOD = '#d98a4a'
export const DARK_WOOD = '#a85f2e'
export const CREAM = '#fff3d6'
export const STONE = '#ddd3f7'
export const DARK_STONE = '#b3a2e3'
export const RED = '#ff5f85'
export const BLUE = '#4cc7ff'
export const GREEN = '#5fdc6b'
export const TEAL = '#2fd0b5'
export const PURPLE = '#a67bff'
export const ORANGE = '#ff9f45'
export const SHADE = '#150a33'

/** A rectangle with round corners. */
export function box(x: number, y: number, width: number, height: number, r = 3): string {
  const [across, down] = [width - 2 * r, height - 2 * r]
  const corner = (dx: number, dy: number): string => `a${r} ${r} 0 0 1 ${dx * r} ${dy * r}`
  return `M${x + r} ${y}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}Z`
}

/** A doorway, by the middle of its sill. */
export function arch(x: number, sill: number, width: number, height: number): string {
  const r = width / 2
  return `M${x - r} ${sill}v${r - height}a${r} ${r} 0 0 1 ${width} 0V${sill}Z`
}

export function heart(x: number, y: number, r: number): string {
  return `M${x} ${y + r}C${x - 2 * r} ${y - 0.2 * r} ${x - 0.7 * r} ${y - 1.5 * r} ${x} ${y - 0.45 * r}C${x + 0.7 * r} ${y - 1.5 * r} ${x + 2 * r} ${y - 0.2 * r} ${x} ${y + r}Z`
}

export function moon(x: number, y: number, r: number): string {
  return `M${x} ${y - r}a${r} ${r} 0 1 0 ${r} ${r * 1.2}a${r * 0.8} ${r * 0.8} 0 0 1 ${-r} ${-r * 1.2}Z`
}

/** Puts a part that is drawn around 0, 0 in its place. */
export const at = (x: number, y: number, scale: number, shapes: Shape[]): Shape[] =>
  moved(`translate(${x} ${y}) scale(${scale})`, shapes)

export function pane(x: number, sill: number, width: number, height: number, glass: string): Shape[] {
  const bars = `M${x} ${sill}v${-height}M${x - width / 2} ${sill - height * 0.42}h${width}`
  return [inked(arch(x, sill, width, height), glass), line(bars, 2)]
}

export function door(x: number, sill: number, width: number, height: number, fill: string): Shape[] {
  return [
    inked(arch(x, sill, width, height), fill),
    flat(oval(x + width / 4, sill - height * 0.4, 2.6), GOLD),
  ]
}

/** Stripes that end in scallops, and lean out from the middle. */
export function awning(
  x: number,
  y: number,
  width: number,
  height: number,
  stripes: number,
  fill: string,
): Shape[] {
  const [step, inset] = [width / stripes, height / 3]
  const top = (width - 2 * inset) / stripes
  return Array.from({ length: stripes }, (_, stripe) =>
    inked(
      `M${x + inset + stripe * top} ${y}h${top}L${x + (stripe + 1) * step} ${y + height}a${step / 2} ${step / 2.4} 0 0 1 ${-step} 0Z`,
      stripe % 2 ? WHITE : fill,
    ),
  )
}

export const flag = (fill: string): Shape[] => [line('M0 0V-26'), inked('M0-26l22 7-22 7Z', fill)]

export const COIN: Shape[] = [
  inked(oval(0, 0, 16), GOLD),
  line(oval(0, 0, 11), 2, '#d98a00'),
  flat(star(0, 0, 8), '#d98a00'),
]

export const coins = (count: number): Shape[] =>
  Array.from({ length: count }, (_, coin) => inked(box((coin % 2) * 3 - 17, -9 - coin * 9, 32, 9, 4), GOLD))

export const potion = (fill: string): Shape[] => [
  inked(box(-6, -46, 12, 10), WOOD),
  inked('M-7-38H7v7a16 16 0 1 1-14 0Z', '#eaf9ff'),
  flat('M-13-20H13a13.5 13.5 0 1 1-26 0Z', fill),
  flat(oval(-6, -13, 2.5, 4), WHITE, 0.7),
]

export const gift = (fill: string): Shape[] => [
  inked('M0-30q-20-18-15-1ZM0-30q20-18 15-1Z', GOLD),
  inked(box(-15, -24, 30, 24), fill),
  inked(box(-18, -31, 36, 10), fill),
  flat('M-3-29h6v27h-6Z', GOLD),
]

export const balloon = (fill: string): Shape[] => [
  line('M0 0q6-16 0-36', 2),
  inked(oval(0, -52, 13, 16), fill),
  flat(oval(-5, -57, 3, 5), WHITE, 0.7),
]

export const BUSH: Shape[] = [
  inked('M-20 0a11 11 0 0 1 2-20a14 14 0 0 1 26-4a13 13 0 0 1 12 24Z', '#43bf62'),
  flat(oval(-11, -11, 3) + oval(-1, -22, 3) + oval(11, -11, 3), '#ffd0e0'),
]
