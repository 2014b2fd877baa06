import { flat, GOLD, inked, line, oval, type Shape, star, WHITE } from '@/components/art/shapes'
import {
  at,
  BLUE,
  box,
  CREAM,
  DARK_WOOD,
  GREEN,
  heart,
  ORANGE,
  PURPLE,
  RED,
  TEAL,
  WOOD,
} from '@/components/art/town/parts'
import { about, type Block, block, drawBlocks, legs, pair } from './furnitureBlocks'
import { bloom, eitherWay, fine, GLOW, LEAF, type PieceArt, PINK, pole, spun } from './furnitureParts'

const built = (rises: number, ...blocks: (Block | Block[])[]): PieceArt => ({
  rises,
  draw: (turn) => drawBlocks(blocks.flat(), turn),
})

const VASE = [line('M0-10V-22', 3, LEAF), fine('M-4-13h8q7 15-4 15t-4-15Z', BLUE), ...bloom(0, -25, 7, PINK)]

const TEDDY = [
  fine(oval(-8, -17, 4.5) + oval(8, -17, 4.5), WOOD),
  fine(oval(0, -8, 10.5), WOOD),
  flat(oval(0, -5, 4.5, 3.5), CREAM),
  line('M-4-11v.5M4-11v.5M0-6v.2', 2.6),
]

function shelfOfBooks(y: number, first: number): Shape[] {
  const spines = [RED, GOLD, TEAL, PURPLE, BLUE, ORANGE, GREEN]
  const books = [0, 1, 2, 3, 4, 5, 6].map((place) => {
    const height = 15 + ((place * 5 + first) % 3) * 2.5
    return fine(box(place * 9.5 - 33, y - height, 9, height, 1.5), spines[(place + first) % 7] ?? RED)
  })
  return [fine(box(-36, y - 24, 72, 24, 2), '#6b3a22'), ...books]
}

const lamp = (isLit: boolean): Shape[] => [
  inked(oval(0, 10, 13, 6), PURPLE),
  ...pole('M0 8V-36', GOLD, 3),
  line('M11-34v11', 2),
  fine(oval(11, -21, 2.6), RED),
  inked('M-11-64h22l9 28q-20 8-40 0Z', isLit ? '#fff6c2' : '#ffd95e'),
  line('M-4-61l-4 26M4-61l4 26', 2, isLit ? GLOW : ORANGE),
]

export const INDOORS = {
  table: built(
    40,
    legs([30, 38], [9, 17], 18, DARK_WOOD),
    block(about(44), about(21), [18, 25], WOOD, { round: 6 }),
    block(about(17), about(14), [25, 25], CREAM, { top: VASE }),
  ),
  chair: built(
    36,
    legs([9, 16], [8, 15], 12, DARK_WOOD),
    block(about(17), about(16), [12, 18], WOOD),
    block(about(17), [-16, -9], [18, 44], WOOD, {
      round: 7,
      front: [fine(heart(0, -3, 6), CREAM)],
      back: [line('M-6-8V8M6-8V8', 2, DARK_WOOD)],
    }),
    block(about(13), [-8, 14], [18, 21], RED, { round: 7 }),
  ),
  chest: built(
    22,
    block(about(21), about(15), [0, 17], DARK_WOOD, { side: [line(oval(0, 0, 5, 3.5), 2.5, GOLD)] }),
    block(about(22), about(16), [17, 27], WOOD, {
      round: 9,
      front: [line('M-13-25V19M13-25V19', 3.5, GOLD), fine(box(-5, 0, 10, 12), GOLD), line('M0 5v3', 2.2)],
      back: [line('M-13-25V19M13-25V19', 3.5, GOLD), fine(box(-17, 2, 8, 6, 1) + box(9, 2, 8, 6, 1), GOLD)],
      side: [line('M-13-22h26M-13-11h26', 3.5, GOLD)],
    }),
  ),
  toyBox: built(
    32,
    block(about(21), [-16, -12], [20, 40], RED),
    block(about(21), about(16), [0, 20], BLUE, {
      front: [fine(star(0, 0, 8), GOLD)],
      side: [line('M-5-2h10', 4)],
      back: [flat(oval(-10, 0, 3) + oval(0, 0, 3) + oval(10, 0, 3), WHITE)],
    }),
    block(about(16), [-11, 11], [20, 20], '#0d5fb3', {
      top: [...at(-5, 4, 0.95, TEDDY), fine(oval(10, 1, 6.5), GOLD), line('M5 0q5 4 10 0', 2, RED)],
    }),
  ),
  bed: built(
    28,
    block(about(22), [-46, -39], [0, 40], WOOD, { round: 8, front: [fine(star(0, -12, 6), GOLD)] }),
    block(about(20), about(39), [4, 17], WHITE),
    block(about(15), [-37, -19], [17, 22], CREAM, { round: 7 }),
    block(about(21), [-14, 39], [17, 21], BLUE, {
      top: [flat(star(-9, -7, 5) + star(9, -2, 5) + star(-4, 7, 4), WHITE)],
    }),
    block(about(22), [39, 46], [0, 24], WOOD, { round: 6 }),
  ),
  sofa: built(
    32,
    block(about(44), [-21, -9], [0, 42], '#8a5cf0', {
      round: 10,
      front: [line('M-18-11v.1M0-11v.1M18-11v.1', 4, GOLD)],
      back: [line('M-15-15v30M15-15v30', 2, '#5b34d1')],
    }),
    block(about(33), [-9, 20], [0, 11], '#8a5cf0'),
    pair(block([0, 33], [-9, 20], [11, 18], '#c5a8ff', { round: 6 })),
    pair(block([33, 46], [-9, 21], [0, 27], PURPLE, { round: 7 })),
  ),
  bookshelf: built(
    62,
    block(about(43), about(12), [0, 62], WOOD, {
      front: [...shelfOfBooks(-2, 0), ...shelfOfBooks(26, 3)],
      side: [line(box(-6, -23, 12, 46), 2, DARK_WOOD)],
      back: [line('M-22-28v56M0-28v56M22-28v56', 2, DARK_WOOD)],
      top: [
        fine('M0-6q-14-4-10-13q9 1 10 13q1-12 10-13q4 9-10 13Z', LEAF),
        fine('M-6-7H6l-2 10h-8Z', ORANGE),
      ],
    }),
  ),
  lamp: {
    rises: 44,
    draw: (turn, isLit) => eitherWay(lamp(isLit))(turn, isLit),
    light: { y: -40, radius: 130, colour: GLOW },
  },
  toadstool: {
    rises: 8,
    draw: eitherWay([
      inked('M-8-6h16l3 19q-11 6-22 0Z', CREAM),
      inked('M-22-5q0-21 22-21t22 21q-22 11-44 0Z', RED),
      flat(oval(-11, -12, 4.5, 3.5) + oval(4, -18, 5, 3) + oval(12, -8, 3.5, 3), WHITE),
    ]),
  },
  petBed: {
    rises: 2,
    draw: eitherWay([
      inked('M-23-2v9a23 12 0 0 0 46 0v-9Z', WOOD),
      inked(oval(0, -3, 23, 14), '#f3c277'),
      fine(oval(0, -2, 16, 9), PINK),
      flat(oval(0, 0, 4, 3) + oval(-6, -4, 1.8) + oval(0, -6, 1.8) + oval(6, -4, 1.8), WHITE),
      fine('M10 13l-8-5v10ZM10 13l8-5v10Z', RED),
    ]),
  },
  teaTable: {
    rises: 20,
    draw: eitherWay([
      ...pole('M0-4V12M-10 17L0 11l10 6', DARK_WOOD, 3),
      inked('M-22-14v10q4 8 9 4q6 8 13 3q7 5 13-3q5 4 9-4v-10Z', PINK),
      inked(oval(0, -14, 22, 10), WHITE),
      line('M-13-28q-9 3-1 10', 2.5),
      fine('M1-20l9-10-2-2-8 5Z', TEAL),
      fine(oval(-6, -23, 9, 8), TEAL),
      fine(oval(-6, -32, 2.5), GOLD),
      fine('M7-18h10q0 8-5 8t-5-8Z', GOLD),
    ]),
  },
  rug: {
    rises: 0,
    draw: spun([
      line([-30, -20, -10, 0, 10, 20, 30].map((y) => `M-73 ${y}H73`).join(''), 3, CREAM),
      inked(box(-66, -42, 132, 84, 9), PURPLE),
      line(box(-56, -32, 112, 64, 6), 4, GOLD),
      fine('M-34 0L0-23L34 0L0 23Z', RED),
      flat(star(0, 0, 10) + star(-43, -19, 6) + star(43, 19, 6) + star(43, -19, 6) + star(-43, 19, 6), CREAM),
    ]),
  },
} satisfies Record<string, PieceArt>
