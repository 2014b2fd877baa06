import {
  flat,
  GOLD,
  inked,
  line,
  moved,
  oval,
  type Shape,
  sparkle,
  star,
  WHITE,
} from '@/components/art/shapes'
import {
  arch,
  at,
  BLUE,
  box,
  CREAM,
  DARK_STONE,
  DARK_WOOD,
  moon,
  ORANGE,
  PURPLE,
  RED,
  STONE,
  TEAL,
  WOOD,
} from '@/components/art/town/parts'
import {
  bloom,
  eitherWay,
  fine,
  GLOW,
  LEAF,
  type PieceArt,
  PINK,
  pole,
  puffs,
  views,
  WATER,
} from './furnitureParts'

const TRIPOD = pole('M0-18L-15 16M0-18L15 16M0-18V10', DARK_WOOD, 3)

const CLOUD_LONG = [
  ...puffs(WHITE, [
    [-32, -6, 14],
    [-14, -16, 15],
    [10, -16, 15],
    [32, -6, 14],
    [20, 4, 14],
    [-2, 5, 15],
    [-22, 4, 13],
  ]),
  fine(box(-12, -22, 44, 24, 9), PURPLE),
  flat(star(2, -12, 5) + star(20, -8, 5), GOLD),
  inked(moon(-28, -28, 15), GOLD),
]
const cloudOnEnd = (moonY: number): Shape[] => [
  ...puffs(WHITE, [
    [-7, -30, 14],
    [8, -26, 14],
    [-9, -6, 14],
    [9, -2, 14],
    [-7, 20, 14],
    [8, 22, 14],
  ]),
  fine(box(-14, -22, 28, 38, 9), PURPLE),
  flat(star(-4, -11, 5) + star(4, 5, 5), GOLD),
  inked(moon(2, moonY, 14), GOLD),
]

function lanternTree(isLit: boolean): Shape[] {
  const lantern = (fill: string): Shape[] => [
    line('M0-12v6', 2),
    fine(oval(0, 0, 6, 7), isLit ? '#fff6c2' : fill),
    line('M-2 8h4', 2.5),
  ]
  return [
    inked('M-9 15q5-14 3-48H6q-2 34 3 48q-9 4-18 0Z', DARK_WOOD),
    ...puffs(TEAL, [
      [-15, -42, 14],
      [15, -42, 14],
      [-8, -60, 14],
      [9, -59, 14],
      [0, -40, 14],
    ]),
    ...at(-18, -22, 1, lantern(ORANGE)),
    ...at(18, -25, 1, lantern(RED)),
    ...at(-7, -52, 1, lantern(GOLD)),
    ...at(12, -48, 0.9, lantern(ORANGE)),
  ]
}

const ROCKET = [
  inked('M-10-14q-15 8-13 29l14-9ZM10-14q15 8 13 29l-14-9Z', RED),
  inked('M-10 9q-13-46 10-76q23 30 10 76Z', WHITE),
  inked('M-10-48q4-11 10-19q6 8 10 19q-10 4-20 0Z', RED),
]

const WINGS = [
  fine('M0-22Q-14-62-27-48Q-32-32-12-22Q-30-16-23-4Q-12 0 0-22Z', '#c9f1ff'),
  fine('M0-22Q14-62 27-48Q32-32 12-22Q30-16 23-4Q12 0 0-22Z', '#c9f1ff'),
]
const STEM = inked('M-8 0h16l4 15q-12 5-24 0Z', LEAF)
const THRONE_BACK = [
  inked('M-12 0Q-20-34 0-46Q20-34 12 0Z', PINK),
  fine('M-8-45l-2-12 6 5 4-8 4 8 6-5-2 12Z', GOLD),
]
const SEAT = inked(oval(0, -1, 18, 9), PURPLE)

const STAND = [
  inked(oval(0, 11, 14, 6), DARK_WOOD),
  ...pole('M0 9V-20', WOOD, 4),
  inked(oval(0, -29, 15), CREAM),
]
const STRAP = fine(box(-16, -34, 32, 8), DARK_WOOD)
const lens = (x: number, rx: number): Shape[] => [
  fine(oval(x, -30, rx, 9), GOLD),
  fine(oval(x, -30, rx * 0.6, 5.5), WATER),
]

export const MARVELS = {
  telescope: {
    rises: 30,
    draw: views(
      [
        ...TRIPOD,
        inked(box(-8, -32, 16, 18), PURPLE),
        inked(oval(0, -36, 14), GOLD),
        fine(oval(0, -36, 9), WATER),
        flat(sparkle(-2, -38, 6), WHITE),
      ],
      [
        ...TRIPOD,
        ...moved('translate(0 -26) rotate(32)', [
          inked(box(12, -4, 14, 8), GOLD),
          inked(box(-20, -8, 35, 16), PURPLE),
          inked(box(-26, -11, 9, 22), GOLD),
          flat(star(-2, 0, 5), GOLD),
        ]),
      ],
      [
        ...TRIPOD,
        inked(oval(0, -39, 13, 11), GOLD),
        inked('M-10-39q10-8 20 0L6-18H-6Z', PURPLE),
        fine(oval(0, -18, 6), GOLD),
        line('M0-18v.1', 4),
      ],
    ),
  },
  fountain: {
    rises: 16,
    draw: eitherWay([
      inked('M-45 6v12a45 25 0 0 0 90 0V6Z', DARK_STONE),
      inked(oval(0, 6, 45, 25), STONE),
      fine(oval(0, 6, 36, 18), WATER),
      inked(box(-7, -24, 14, 34, 5), STONE),
      inked('M-22-28q2 15 22 15t22-15Z', DARK_STONE),
      inked(oval(0, -28, 22, 7), WATER),
      line('M0-29V-52M0-46q-24-22-30 44M0-46q24-22 30 44', 4, BLUE),
      line('M-26 12q5 4 10 0M14 15q5 4 10 0', 2.5, WHITE),
      fine(sparkle(5, -55, 7), WHITE),
    ]),
    light: { y: -10, radius: 90, colour: WATER },
  },
  cloudBed: {
    rises: 24,
    draw: (turn) => [CLOUD_LONG, cloudOnEnd(-38), moved('scale(-1 1)', CLOUD_LONG)][turn] ?? cloudOnEnd(20),
    light: { y: -20, radius: 70, colour: '#d9ccff' },
  },
  lanternTree: {
    rises: 54,
    draw: (turn, isLit) => eitherWay(lanternTree(isLit))(turn, isLit),
    light: { y: -36, radius: 150, colour: '#ffc978' },
  },
  rocket: {
    rises: 46,
    draw: views(
      [
        ...ROCKET,
        fine(oval(0, -31, 8), GOLD),
        fine(oval(0, -31, 4.5), WATER),
        fine(arch(0, 8, 11, 20), BLUE),
      ],
      [...ROCKET, fine(oval(-11, -31, 3.5, 8), GOLD), fine(box(-2.5, -12, 5, 28, 2), RED)],
      [...ROCKET, fine(star(0, -30, 8), GOLD), line('M-4-14V7M4-14V7M-4-9h8M-4-3h8M-4 3h8', 1.8)],
    ),
  },
  fairyThrone: {
    rises: 40,
    draw: views(
      [...WINGS, STEM, ...THRONE_BACK, SEAT, ...bloom(0, -24, 7), ...bloom(-17, -6, 5), ...bloom(17, -6, 5)],
      [
        ...at(8, 0, 0.8, WINGS.slice(1)),
        STEM,
        ...moved('translate(11 0) scale(.55 1)', THRONE_BACK),
        SEAT,
        ...bloom(-4, 2, 5),
      ],
      [STEM, SEAT, ...at(0, 6, 1, [...THRONE_BACK, ...WINGS])],
    ),
    light: { y: -22, radius: 80, colour: PINK },
  },
  goggleStand: {
    rises: 24,
    draw: views(
      [...STAND, STRAP, ...lens(-9, 9), ...lens(9, 9)],
      [...STAND, STRAP, ...lens(-15, 5)],
      [...STAND, STRAP, fine(box(-4, -36, 8, 12, 2), GLOW)],
    ),
  },
} satisfies Record<string, PieceArt>
