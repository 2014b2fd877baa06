import { flat, GOLD, INK, inked, line, oval, type Shape, sparkle, star, WHITE } from '@/components/art/shapes'
import { box, heart, RED } from '@/components/art/town/parts'
import type { Figure } from '@/services/vale/scene'
import type { Drawing } from '../art/areaArt'
import { type Art, paintShapes } from './paint'
import type { Pen } from './pen'

export const PLATE_FONT = "600 15px 'Fredoka Variable', ui-rounded, system-ui, sans-serif"
const WIDEST_TEXT = 150

const PLATES = {
  night: { fill: '#3b2580', text: WHITE },
  paper: { fill: '#fffaf0', text: INK },
  sun: { fill: GOLD, text: INK },
}
export type PlateKind = keyof typeof PLATES

/** Words on a solid plate, by its middle. */
export function plateArt(ruler: Pen, words: string, kind: PlateKind): Art {
  ruler.font = PLATE_FONT
  const letters = [...words]
  let text = words
  while (ruler.measureText(text).width > WIDEST_TEXT && letters.pop()) text = `${letters.join('').trim()}…`
  const width = Math.max(24, ruler.measureText(text).width + 16)
  return {
    box: [-width / 2, -12, width, 24],
    paint(pen) {
      paintShapes(pen, [inked(box(-width / 2, -11.5, width, 23, 11.5), PLATES[kind].fill)], 2.2)
      pen.font = PLATE_FONT
      pen.textAlign = 'center'
      pen.fillStyle = PLATES[kind].text
      pen.fillText(text, 0, 5)
    },
  }
}

const thin = (shape: Shape): Shape => ({ ...shape, 'stroke-width': 2.5 })

function bubble(colour: string, shapes: Shape[], pictures?: Drawing['pictures']): Drawing {
  const outline = thin(inked('M-5-7A14 14 0 1 1 5-7L0 0Z', colour))
  return { box: [-15, -35, 30, 36], shapes: [outline, ...shapes], pictures }
}

/** Each points down at a head. */
export const SIGNS: Record<NonNullable<Figure['sign']>, Drawing> = {
  news: bubble(GOLD, [line('M0-28v8', 4.5), flat(oval(0, -13, 2.6), INK)]),
  it: bubble('#d12c58', [flat(star(0, -20, 11), WHITE)]),
  slowed: bubble('#d9f3ff', [], [{ id: 'snail', x: 0, y: -21, size: 20 }]),
  happy: bubble(WHITE, [flat(heart(0, -20, 8), RED)]),
}

export const small = (radius: number, shapes: Shape[]): Drawing => ({
  box: [-radius, -radius, radius * 2, radius * 2],
  shapes,
})

export const twinkle = (radius: number): Drawing =>
  small(radius, [flat(sparkle(0, 0, radius), GOLD), flat(sparkle(0, 0, radius * 0.72), WHITE)])

export const goalRing = (across: number): Drawing => ({
  box: [-across - 4, -across / 2 - 4, across * 2 + 8, across + 8],
  shapes: [
    line(oval(0, 0, across, across / 2), 8, '#8f5400'),
    line(oval(0, 0, across, across / 2), 4.5, GOLD),
  ],
})

export const FITS = small(14, [thin(inked(oval(0, 0, 13), '#14733a')), line('M-6 0l4 5l8-10', 4, WHITE)])
export const CLASHES = small(14, [
  thin(inked(oval(0, 0, 13), '#b81e4e')),
  line('M-5-5l10 10M5-5l-10 10', 4, WHITE),
])
