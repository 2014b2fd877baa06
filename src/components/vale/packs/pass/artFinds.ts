import { flat, GOLD, INK, inked, line, oval, type Shape, sparkle, WHITE } from '@/components/art/shapes'
import { at, BLUE, box, DARK_WOOD, ORANGE, PURPLE, RED, WOOD } from '@/components/art/town/parts'
import type { PropArt } from '../../art/areaArt'
import { dots, fine, glow, rod, shadow, signpost, still, turned } from '../../art/wild/parts'

const sock = (x: number, fill: string): Shape[] =>
  at(x, -76, 1, [fine('M-5 0H6v20q0 7-7 7h-8q-6-5 0-10h4Z', fill), line('M-3 6h7M-3 12h7', 2, WHITE)])

const CLOAK = 'M-12-73h24q10 20 13 50-12 7-25 1-13 6-25-1 3-30 13-50Z'
const washingLine = still(
  132,
  92,
  [
    ...rod('M-60-8V-84M60-8V-84', 3, WOOD),
    line('M-60-80Q0-68 60-80', 2.2),
    ...sock(-40, RED),
    ...sock(42, BLUE),
    flat(CLOAK, PURPLE, 0.1),
    line(
      'M-14-68l-3 7M-20-53l-2 8M-23-37l-2 10M-19-20h8M-4-21l4-1 4 1M11-20h8M25-27l-2-10M22-45l-2-8M17-61l-3-7',
      2.5,
      PURPLE,
    ),
    fine(box(-14, -81, 5, 13, 2) + box(9, -81, 5, 13, 2), GOLD),
    flat(sparkle(-5, -50, 7) + sparkle(9, -36, 5), PURPLE),
  ],
  [glow(0, -46, 110, '#d4b8ff')],
)

const PRINT: Shape[] = [flat(oval(0, -4, 4.5, 7) + oval(0, 7, 3.5, 3), '#7d86cc')]
const CARROT: Shape[] = [line('M0-6l-3-5M0-6l3-5', 2.5, '#2fae62'), flat('M-5-6H5L0 10Z', ORANGE)]

export const FINDS = {
  washingLine,
  footprints: still(76, 52, [
    ...turned(24, -28, -90, PRINT),
    ...turned(8, -14, -90, PRINT),
    ...turned(-8, -30, -80, PRINT),
    ...turned(-24, -18, -75, PRINT),
  ]),
  /** They lead from the footprints to the washing line. */
  trail: still(50, 50, [...turned(-6, -14, -15, PRINT), ...turned(6, -36, -5, PRINT)]),
  eyeChart: signpost(WHITE, [
    ...at(0, -5, 0.95, CARROT),
    ...[-15, -5, 5, 15].flatMap((x) => at(x, 11, 0.42, CARROT)),
  ]),
  snowman: still(80, 98, [
    shadow(24),
    line('M-16-36l-18-14m7 5l-1-9M16-36l18-12m-7 4l8 3', 3, DARK_WOOD),
    inked(oval(0, -25, 22, 20), WHITE),
    inked(oval(0, -56, 16, 15), WHITE),
    fine('M-15-46q15 7 30 0v6l-4 2 2 15H5L4-36q-10 1-19-4Z', RED),
    flat(dots(2, -6, -59, 6, -59, -3, -28, -3, -18), INK),
    line('M-6-50q5 4 10 0', 1.8),
    fine('M0-57l16 3-16 2Z', ORANGE),
    fine(box(-11, -90, 22, 22), '#5b34d1'),
    fine(box(-18, -72, 36, 6), '#5b34d1'),
  ]),
  echoHorn: still(92, 76, [
    shadow(24),
    ...rod('M-4-36l-10 28M-4-36L8-8', 2, DARK_WOOD),
    inked('M-32-30Q0-36 18-66l10 38Q0-34-31-24Z', GOLD),
    ...turned(23, -47, -15, [inked(oval(0, 0, 7, 20), '#d98a00')]),
    line('M36-60q4 7 3 14', 2.5, WHITE),
  ]),
} satisfies Record<string, PropArt>
