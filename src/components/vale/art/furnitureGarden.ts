import { flat, GOLD, inked, line, oval, type Shape, WHITE } from '@/components/art/shapes'
import {
  at,
  BLUE,
  box,
  CREAM,
  DARK_STONE,
  DARK_WOOD,
  GREEN,
  ORANGE,
  pane,
  RED,
  STONE,
  WOOD,
} from '@/components/art/town/parts'
import { about, block, drawBlocks } from './furnitureBlocks'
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
  spun,
  views,
  WATER,
} from './furnitureParts'

const picket = (x: number, foot: number): Shape => inked(`M${x - 6} ${foot}v-27l6-8 6 8v27Z`, CREAM)
const FENCE = [...pole('M-24-11H24M-24 2H24', WOOD, 3), picket(-12.5, 12), picket(12.5, 12)]

const BRICKS = line('M-23-11h46M-23 0h46M-23 11h46M-8-21v10M10-11v11M-8 0v11M10 11v10', 1.8, '#8f7cc9')
const WALL_END = [line('M-6-11H6M-6 0H6M-6 11H6', 1.8, '#8f7cc9')]
const wall =
  (face: Shape[], top?: Shape[]): PieceArt['draw'] =>
  (turn) =>
    drawBlocks(
      [
        block(about(25), about(8), [0, 44], STONE, {
          round: 2,
          front: face,
          back: face,
          side: WALL_END,
          top,
        }),
      ],
      turn,
      1,
    )

const roses = (...spots: [number, number][]): Shape[] => [
  ...spots.map(([x, y]) => fine(oval(x + 3, y + 5, 6, 4), LEAF)),
  ...spots.flatMap(([x, y], index) => bloom(x, y, 6, index % 2 ? PINK : RED, '#b81e4e')),
]
const ARCH = [
  ...pole('M-21 14V-42a21 22 0 0 1 42 0V14', WHITE, 4),
  ...roses([-21, -10], [-20, -38], [-11, -60], [9, -62], [20, -44], [20, -20]),
]

const SWING = [
  ...pole('M-42 16L-35-58M42 16L35-58M-40-58H40', WOOD, 5),
  line('M-13-53V-6M13-53V-6', 2.5),
  inked(box(-19, -8, 38, 9, 4), RED),
]
const BUNTING = [BLUE, GOLD, GREEN].map((fill, flag) => fine(`M${flag * 22 - 29}-57h14l-7 13Z`, fill))

const SNOW = [
  inked(oval(0, 1, 19, 17), WHITE),
  inked(oval(0, -25, 14), WHITE),
  inked(box(-14, -16, 28, 7), RED),
  inked('M-15-36h30M-9-36v-14H9v14Z', '#5238a8'),
]
const TWIGS = line('M-14-5l-12-11m4 4l-5 1M14-5l12-11m-4 4l5 1', 3, DARK_WOOD)

const tulip = (fill: string): Shape[] => [
  line('M0 0V-14', 3, LEAF),
  fine('M-6-25l3 4 3-5 3 5 3-4q2 13-6 13t-6-13Z', fill),
]
const FLOWERS = [
  tulip(RED),
  [line('M0 0V-12', 3, LEAF), ...bloom(0, -15, 8)],
  [line('M0 0V-22', 3, LEAF), ...bloom(0, -27, 11, GOLD, DARK_WOOD)],
  [line('M0 0V-12', 3, LEAF), ...bloom(0, -15, 8)],
  tulip(PINK),
]

export const GARDEN = {
  path: {
    rises: 0,
    draw: spun([
      fine(box(-22, -21, 24, 19, 8) + box(-3, 3, 25, 19, 8), STONE),
      fine(box(6, -19, 16, 17, 7) + box(-22, 3, 15, 16, 7), DARK_STONE),
    ]),
  },
  fence: {
    rises: 26,
    draw: views(
      [...FENCE, ...bloom(0, 10, 5)],
      [...pole('M0-34V16', WOOD, 3), picket(0, -8), picket(0, 18)],
      FENCE,
    ),
  },
  arch: {
    rises: 50,
    draw: views(
      ARCH,
      [...pole('M0-20V-64M0 22V-50', WHITE, 4), ...roses([0, -64], [-2, -48], [2, -30], [-1, -6])],
      ARCH,
    ),
  },
  wall: { rises: 46, draw: wall([BRICKS]) },
  windowWall: {
    rises: 46,
    draw(turn, isLit) {
      const glass = isLit ? GLOW : WATER
      const window = [BRICKS, ...pane(0, 11, 24, 28, glass), fine(box(-15, 10, 30, 6, 2), WOOD)]
      return wall(window, turn % 2 ? [fine(box(-4, -14, 8, 28), glass)] : [])(turn, isLit)
    },
    light: { y: -14, radius: 70, colour: GLOW },
  },
  flowerBed: {
    rises: 26,
    draw(turn) {
      const plants = (turn > 1 ? [...FLOWERS].reverse() : FLOWERS).flatMap((flower, place) =>
        turn % 2 ? at(place % 2 ? 6 : -6, place * 12 - 31, 1, flower) : at(place * 16 - 32, -6, 1, flower),
      )
      const bed = [block(about(46), about(20), [0, 9], WOOD), block(about(41), about(14), [9, 9], '#6b3a22')]
      return [...drawBlocks(bed, turn), ...plants]
    },
  },
  pond: {
    rises: 0,
    draw: eitherWay([
      ...puffs(STONE, [
        [-30, -18, 15],
        [-8, -27, 15],
        [16, -26, 15],
        [32, -10, 14],
        [32, 14, 14],
        [13, 28, 15],
        [-12, 28, 15],
        [-32, 10, 14],
      ]),
      inked(oval(0, 1, 36, 31), WATER),
      line('M-22-10q5-4 10 0M8 20q5-4 10 0', 2.5, WHITE),
      fine(oval(12, -8, 13, 8), LEAF),
      ...bloom(12, -12, 7, PINK),
      fine('M-22 12q8-9 15-1l6-4v10l-6-4q-7 7-15-1Z', ORANGE),
    ]),
  },
  swing: {
    rises: 44,
    draw: views(
      [...SWING, ...BUNTING],
      [
        ...pole('M-17-14L0-84L17-14', WOOD, 5),
        line('M0-62L-8-10M0-40L-8 8', 2.5),
        inked(box(-15, -14, 14, 26, 4), RED),
        ...pole('M0-84V-30M-19 42L0-30L19 42', WOOD, 5),
      ],
      [...BUNTING, ...SWING],
    ),
  },
  snowman: {
    rises: 30,
    draw: views(
      [TWIGS, ...SNOW, line('M-5-28v.1M5-28v.1M0-1v.1M0 8v.1', 4), fine(oval(0, -22, 3), ORANGE)],
      [
        ...SNOW,
        line('M-6-29v.1M-14 0v.1', 4),
        fine('M-11-27l-14 4 14 3Z', ORANGE),
        line('M2-4l6 11', 3, DARK_WOOD),
      ],
      [TWIGS, ...SNOW, fine(box(2, -12, 7, 16, 2), RED)],
    ),
  },
  picnic: {
    rises: 0,
    draw: (turn) => [
      inked(box(-43, -40, 86, 80, 6), WHITE),
      ...[-28, 0, 28].flatMap((n) => [
        flat(box(n - 7, -38, 14, 76, 0), RED, 0.5),
        flat(box(-41, n - 7, 82, 14, 0), RED, 0.5),
      ]),
      ...at(turn < 2 ? -17 : 17, -12, 1, [
        line('M-11-4a11 14 0 0 1 22 0', 3),
        inked('M-16-5h32l-4 18h-24Z', WOOD),
        line('M-12 4h24', 2, DARK_WOOD),
      ]),
      ...at(turn % 3 ? -17 : 17, 19, 1, [
        fine(oval(0, 0, 17, 12), WHITE),
        fine('M-11-5h22a11 11 0 0 1-22 0Z', GREEN),
        flat('M-8-4h16a8 7 0 0 1-16 0Z', RED),
      ]),
    ],
  },
  sandpit: {
    rises: 0,
    draw: eitherWay([
      inked(box(-45, -43, 90, 86, 8), WOOD),
      fine(box(-37, -35, 74, 70, 6), '#ffe3a0'),
      line('M-11-14V-30', 2),
      fine('M-11-30l12 4-12 5Z', RED),
      fine('M-28 10v-24h7v5h6v-5h8v5h6v-5h7v24Z', '#f3c277'),
      flat('M-15 9v-6a4 4 0 0 1 8 0v6Z', DARK_WOOD),
      line('M13 11a8 9 0 0 1 16 0', 2),
      fine('M12 11h18l-3 16H15Z', BLUE),
      fine('M-17 29l-7-7a8 7 0 0 1 14 0Z', PINK),
    ]),
  },
} satisfies Record<string, PieceArt>
