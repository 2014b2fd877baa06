import { flat, GOLD, inked, line, moved, oval, type Shape, WHITE } from '@/components/art/shapes'
import { at, BLUE, box, DARK_WOOD, flag, GREEN, PURPLE, RED, SHADE, WOOD } from '@/components/art/town/parts'
import type { PropArt } from '../../art/areaArt'
import { fine, puff, rod, shadow, still } from '../../art/wild/parts'

export const SLATE = '#9c9fd8'
export const DARK_SLATE = '#7576b8'
const ROPE = '#ffe0a0'

const PEAK = 'M-120-6L-78-72l16 10L-8-146q8-10 16 0L56-74l16-12L120-6Q0 8-120-6Z'
const PEAK_SHAPES: Shape[] = [
  flat(PEAK, SLATE),
  flat('M4-149L56-74l16-12L120-6Q70 0 26 1L38-44 8-84Z', DARK_SLATE),
  flat(
    'M-44-90L-8-146q8-10 16 0L42-95 26-84 14-98 0-78l-16-20-14 16ZM-92-50l14-22 16 10-8 16-10-8ZM60-77l12-9 16 27-13-4-7 8Z',
    WHITE,
  ),
  line('M-62-62l14 22M56-74L46-56M-20-44l-10 18M70-34l8 14', 2.5, SHADE, 0.3),
  line(PEAK),
]

function pine(isSnowy: boolean): PropArt {
  const tier = (y: number, reach: number): Shape[] => {
    const third = (reach * 2) / 3
    const outline = `M${-reach} ${y}Q${-reach * 0.35} ${y - 22} 0 ${y - 50}Q${reach * 0.35} ${y - 22} ${reach} ${y}${`q${-third / 2} 11 ${-third} 0`.repeat(3)}Z`
    const hem = `M${-reach * 0.8} ${y - 5}${`q${reach * 0.267} 9 ${reach * 0.533} 0`.repeat(3)}`
    return [
      inked(outline, isSnowy ? WHITE : '#1f9a78'),
      line(hem, isSnowy ? 6 : 3, isSnowy ? '#2fae8c' : '#63d6a4'),
      line(outline),
    ]
  }
  return still(92, 138, [
    shadow(30),
    inked(box(-7, -32, 14, 27), DARK_WOOD),
    ...tier(-30, 40),
    ...tier(-56, 32),
    ...tier(-82, 23),
  ])
}

const bridge = still(84, 186, [
  flat(box(-18, -140, 54, 136), SHADE, 0.2),
  ...Array.from({ length: 11 }, (_, n) =>
    fine(box(-27 + (n % 3), -160 + n * 15, 52, 13), n % 2 ? WOOD : '#e8a566'),
  ),
  line('M-31-130l6 8M-30-96l5 8M-30-62l5 8M31-130l-6 8M30-96l-5 8M30-62l-5 8', 2),
  ...rod('M-34-174Q-26-80-34-16M34-174Q26-80 34-16', 2, ROPE),
  inked([-39, 29].map((x) => box(x, -182, 10, 30) + box(x, -24, 10, 30)).join(''), DARK_WOOD),
])

const cairn = still(68, 112, [
  shadow(28),
  ...at(0, -78, 1, flag(RED)),
  inked(oval(0, -18, 27, 13), DARK_SLATE),
  inked(oval(-2, -38, 21, 11), '#c9c6ee'),
  inked(oval(2, -55, 16, 9), SLATE),
  inked(oval(-1, -69, 11, 7), '#e8c9e0'),
  inked(oval(0, -79, 7, 5), WHITE),
])

const flags = still(140, 108, [
  ...rod('M-62-8V-100M62-8V-100', 3, WOOD),
  ...[RED, GOLD, GREEN, BLUE, PURPLE].map((fill, n) =>
    fine(`M${-53 + n * 22} ${-87 - (n - 2) ** 2 * 2}h18l-9 19Z`, fill),
  ),
  line('M-62-98Q0-76 62-98', 2.5),
])

export const HEIGHTS = {
  peak: still(250, 158, PEAK_SHAPES),
  lowPeak: still(200, 124, moved('scale(-0.78 0.78)', PEAK_SHAPES)),
  pine: pine(false),
  snowPine: pine(true),
  cloud: still(110, 54, [
    flat(puff(-10, -26, 40, 18, 8), WHITE, 0.55),
    flat(puff(20, -16, 30, 13, 7), WHITE, 0.75),
  ]),
  bridge,
  cairn,
  flags,
} satisfies Record<string, PropArt>
