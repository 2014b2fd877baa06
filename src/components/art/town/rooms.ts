import { flat, GOLD, inked, line, oval, type Shape, star, WHITE } from '../shapes'
import type { KeptPlace } from './keepers'
import {
  at,
  balloon,
  BLUE,
  box,
  COIN,
  coins,
  CREAM,
  DARK_STONE,
  DARK_WOOD,
  gift,
  GREEN,
  heart,
  ORANGE,
  PURPLE,
  RED,
  SHADE,
  STONE,
  TEAL,
  WOOD,
} from './parts'

// Furniture stands on y = 188 in a box of 200 × 200.

const standing = (shapes: Shape[]): Shape[] => [flat(oval(100, 188, 84, 9), SHADE, 0.2), ...shapes]
const enlarged = (x: number, y: number, scale: number, shapes: Shape[]): Shape[] =>
  at(x, y, scale, shapes).map((shape) => ({ ...shape, 'stroke-width': 3.5 / scale }))

const plant = (pot: string): Shape[] =>
  standing([
    inked('M100 140Q34 124 32 66Q92 74 100 140Q108 74 168 66Q166 124 100 140Z', '#35b765'),
    inked('M100 142Q56 76 100 20Q144 76 100 142Z', GREEN),
    line('M100 136V58', 3, '#23914a'),
    inked('M70 144h60l-8 44H78Z', pot),
    inked(box(64, 134, 72, 14), pot),
  ])

const LUGGAGE = standing([
  inked(box(26, 124, 148, 64, 10), DARK_WOOD),
  inked(box(52, 124, 12, 64) + box(136, 124, 12, 64), GOLD),
  line('M84 76V62h32v14', 6),
  inked(box(48, 76, 104, 48, 10), TEAL),
  flat(star(76, 100, 13) + heart(122, 102, 10), WHITE),
])

const CABINET = standing([
  inked(box(44, 44, 112, 144, 8), WHITE),
  inked(box(56, 56, 88, 64, 6), '#d9f3ff'),
  inked(heart(100, 88, 19), RED),
  inked(box(56, 130, 88, 21) + box(56, 157, 88, 21), TEAL),
  line('M92 140h16M92 167h16', 4, WHITE),
])

const barrel = (fruit: string): Shape[] =>
  standing([
    ...[
      [72, 82],
      [128, 82],
      [100, 80],
      [86, 60],
      [114, 60],
    ].map(([x = 0, y = 0]) => inked(oval(x, y, 16), fruit)),
    inked('M54 88h92q16 50 0 100H54q-16-50 0-100Z', WOOD),
    line('M82 90q-6 48 0 96M118 90q6 48 0 96', 2, DARK_WOOD),
    line('M50 112H150M50 164H150', 7, '#5b4c85'),
  ])

const PRESENTS = standing([
  ...enlarged(150, 130, 1.7, balloon(RED)),
  ...enlarged(74, 188, 2.6, gift(PURPLE)),
  ...enlarged(146, 190, 1.7, gift(BLUE)),
])

const SAFE = standing([
  inked(box(42, 176, 22, 13) + box(136, 176, 22, 13), '#5b4c85'),
  inked(box(32, 50, 136, 130, 14), DARK_STONE),
  inked(box(46, 64, 108, 102, 8), STONE),
  line('M100 83v64M68 115h64M78 93l44 44M122 93l-44 44', 6),
  inked(oval(100, 115, 21), GOLD),
  inked(oval(100, 115, 7), CREAM),
])

const HOARD = standing([
  ...enlarged(62, 186, 1.5, coins(5)),
  ...enlarged(112, 186, 1.5, coins(8)),
  ...enlarged(150, 166, 1.4, COIN),
])

export interface Room {
  wall: readonly [string, string]
  floor: readonly [string, string]
  isTiled: boolean
  /** The colours of the flags along the wall. */
  bunting: readonly [string, string]
  furniture: readonly [left: Shape[], right: Shape[]]
}

export const ROOMS: Record<KeptPlace, Room> = {
  hotel: {
    wall: ['#8f6fe0', '#8563d8'],
    floor: ['#d9476f', '#c93b63'],
    isTiled: true,
    bunting: [GOLD, CREAM],
    furniture: [LUGGAGE, plant(GOLD)],
  },
  hospital: {
    wall: ['#d3f5ee', '#c2eee6'],
    floor: ['#f4fbff', '#b9e2f7'],
    isTiled: true,
    bunting: [RED, WHITE],
    furniture: [CABINET, plant(BLUE)],
  },
  shop: {
    wall: ['#ffd79a', '#ffcc85'],
    floor: ['#d9985a', '#b97a42'],
    isTiled: false,
    bunting: [GREEN, WHITE],
    furniture: [barrel(RED), barrel(ORANGE)],
  },
  stall: {
    wall: ['#ff9db5', '#fff0f0'],
    floor: ['#56c56c', '#4cb963'],
    isTiled: false,
    bunting: [BLUE, GOLD],
    furniture: [PRESENTS, PRESENTS],
  },
  bank: {
    wall: ['#a9d4f7', '#9bcaf2'],
    floor: ['#f3eeff', '#c9bcf0'],
    isTiled: true,
    bunting: [GOLD, '#5b34d1'],
    furniture: [SAFE, HOARD],
  },
  wallet: {
    wall: ['#f7c276', '#f0b565'],
    floor: ['#8f6fe0', '#7d5cd1'],
    isTiled: false,
    bunting: [RED, CREAM],
    furniture: [HOARD, plant(RED)],
  },
}

/** A string of flags, in a box of 1200 × 90. */
export function drawBunting([one, other]: Room['bunting']): Shape[] {
  const sag = (x: number): number => 8 + 34 * Math.sin(((x % 400) / 400) * Math.PI)
  return Array.from({ length: 24 }, (_, flag) => {
    const [left, right] = [flag * 50, flag * 50 + 50]
    const tip = (sag(left) + sag(right)) / 2 + 40
    return inked(`M${left} ${sag(left)}L${right} ${sag(right)}L${left + 25} ${tip}Z`, flag % 2 ? other : one)
  })
}

/** In a box of 300 × 150. */
export const BENCH: Shape[] = [
  flat(oval(150, 143, 146, 7), SHADE, 0.2),
  inked(box(40, 8, 14, 134) + box(246, 8, 14, 134), DARK_WOOD),
  inked(box(22, 14, 256, 24, 10) + box(22, 46, 256, 24, 10), WOOD),
  inked(box(8, 96, 284, 16, 8), WOOD),
  inked(box(18, 78, 264, 20, 10), TEAL),
  inked(heart(232, 58, 24), RED),
]
