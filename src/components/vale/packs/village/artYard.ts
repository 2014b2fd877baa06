import { flat, GOLD, inked, line, oval, sparkle, WHITE } from '@/components/art/shapes'
import {
  arch,
  BLUE,
  box,
  CREAM,
  DARK_STONE,
  DARK_WOOD,
  GREEN,
  ORANGE,
  PURPLE,
  RED,
  SHADE,
  STONE,
  WOOD,
} from '@/components/art/town/parts'
import type { PropArt } from '../../art/areaArt'
import { board, picture, repeated, rod, shadow, standing } from '../../art/scenery/drawing'
import { bloom } from '../../art/scenery/plants'

/** The small things that make the Village look lived in. */
export const YARD = {
  bunting: () =>
    standing(124, 124, [
      ...rod('M-54-8v-104M54-8v-104', 3, WOOD),
      line('M-54-110q54 24 108 0', 2),
      ...[RED, GOLD, BLUE, GREEN].map((fill, n) =>
        inked(`M${n * 24 - 45} ${n % 3 ? -99 : -104}h18l-9 18Z`, fill),
      ),
    ]),
  washing: () =>
    standing(150, 84, [...rod('M-66-8v-66M66-8v-66', 4, WOOD), line('M-66-70q66 16 132 0', 2)], {
      pictures: [
        picture('t-shirt', -39, -50, 38),
        picture('jeans', 0, -45, 38),
        picture('dress', 38, -49, 38),
      ],
    }),
  swing: () =>
    standing(116, 104, [
      shadow(50),
      line('M-14-90v58M14-90v58', 2.5),
      ...rod('M-50-8l10-84l8 84M50-8l-10-84l-8 84', 4, BLUE),
      ...rod('M-46-92h92', 6, RED),
      inked(box(-20, -35, 40, 9, 4), GOLD),
    ]),
  daisyRing: () =>
    standing(
      164,
      116,
      Array.from({ length: 12 }, (_, n) =>
        bloom(
          Math.round(68 * Math.sin(n * 0.524)),
          Math.round(44 * Math.cos(n * 0.524)) - 56,
          n % 2 ? WHITE : '#ffd0e0',
        ),
      ).flat(),
    ),
  hedge: () =>
    standing(72, 76, [
      inked(
        'M-26-4q-7-12-2-24q-6-14 2-24q2-16 16-14q10-8 20 0q14-2 16 14q8 10 2 24q5 12-2 24q-26 6-52 0Z',
        '#36ab5c',
      ),
      flat('M-28-24q28 10 56 0q3 10-3 19q-25 5-50 0q-6-9-3-19Z', SHADE, 0.16),
      line('M-17-48q2-9 10-9', 4, WHITE, 0.4),
      flat(oval(12, -48, 3.5) + oval(-9, -34, 3.5) + oval(14, -28, 3), '#ffd0e0'),
    ]),
  henHouse: () =>
    standing(
      120,
      122,
      [
        shadow(46),
        inked(box(-32, -26, 8, 20) + box(24, -26, 8, 20), DARK_WOOD),
        inked('M-36-22v-42l36-24l36 24v42Z', GOLD),
        inked('M0-100l47 34l-6 10l-41-27l-41 27l-6-10Z', RED),
        inked(arch(0, -22, 30, 38), SHADE),
        inked('M-14-22h28l6 18h-40Z', WOOD),
      ],
      { pictures: [picture('chicken', 0, -39, 30)] },
    ),
  cart: () =>
    standing(
      116,
      84,
      [
        shadow(46),
        ...rod('M30-32l22-8M28-26v18', 4, DARK_WOOD),
        inked(box(-44, -48, 78, 26), WOOD),
        line('M-38-35h66', 2.5, DARK_WOOD),
        inked(oval(-16, -21, 15), CREAM),
        line('M-31-21h30M-16-36v30', 2.5),
      ],
      { pictures: [picture('wood', -22, -60, 36), picture('wood', 12, -60, 36)] },
    ),
  picnic: () =>
    standing(
      104,
      96,
      [
        inked(box(-44, -80, 88, 66, 6), WHITE),
        flat(
          repeated(4, (n) => box(n * 22 - 38, -78, 10, 62, 1)),
          RED,
          0.5,
        ),
        flat(
          repeated(3, (n) => box(-42, n * 22 - 74, 84, 10, 1)),
          RED,
          0.5,
        ),
      ],
      {
        pictures: [
          picture('basket', -18, -66, 40),
          picture('teddy-bear', 24, -62, 36),
          picture('sandwich', -4, -32, 26),
        ],
      },
    ),
  hopscotch: () =>
    standing(
      150,
      54,
      [
        [-66, -36],
        [-40, -48],
        [-40, -24],
        [-14, -36],
        [12, -48],
        [12, -24],
        [38, -36],
      ].map(([x = 0, y = 0], n) => flat(box(x, y, 23, 21, 5), [CREAM, '#ffd0e0', '#c9f1ff'][n % 3] ?? CREAM)),
    ),
} satisfies Record<string, PropArt>

export const FINDS = {
  signpost: () =>
    standing(
      80,
      96,
      [
        shadow(16),
        inked(box(-4, -88, 8, 80), DARK_WOOD),
        inked('M-24-84h46l12 13l-12 13h-46Z', CREAM),
        inked('M24-54h-46l-12 13l12 13h46Z', '#f0ad5c'),
      ],
      { pictures: [picture('frog', 2, -71, 22), picture('person-running', -2, -41, 22)] },
    ),
  mudPie: () =>
    standing(56, 54, [
      shadow(23),
      inked(oval(0, -15, 23, 8), WHITE),
      inked('M-16-17q-1-18 16-18t16 18q-16 6-32 0Z', '#8a5a3c'),
      line('M0-34v-8', 3, '#23874a'),
      inked(oval(0, -44, 5), RED),
      flat(oval(-7, -25, 2.5) + oval(6, -23, 2.5), CREAM),
    ]),
  sock: () =>
    standing(52, 52, [
      shadow(18),
      inked('M0-45h16v22q0 13-13 13h-14a8 8 0 0 1 0-15h11Z', ORANGE),
      line('M3-38h10M3-30h10M-9-22v9', 3.5, WHITE),
    ]),
  scarecrow: () =>
    standing(84, 104, [
      shadow(18),
      ...rod('M0-8v-40M-33-50h66', 4, GOLD),
      inked('M-26-57h52v14h-13l3 20h-32l3-20h-13Z', BLUE),
      flat(box(1, -39, 9, 9, 1), RED),
      inked(oval(0, -68, 14), CREAM),
      line('M-5-70v1M5-70v1M-5-63q5 4 10 0', 2.5),
      inked('M-22-76l11-6l5-15h12l5 15l11 6Z', PURPLE),
    ]),
  snailStatue: () =>
    standing(
      60,
      84,
      [
        shadow(24),
        inked(box(-16, -38, 32, 26), STONE),
        inked(box(-22, -16, 44, 10) + box(-21, -43, 42, 9), DARK_STONE),
        flat(sparkle(0, -25, 8), GOLD),
      ],
      {
        pictures: [picture('snail', 0, -61, 42)],
      },
    ),
  moonSign: () => board('crescent-moon', '#3b2580'),
  cat: () =>
    standing(
      64,
      62,
      [
        shadow(25),
        inked(oval(3, -22, 22, 14), '#ffc83d'),
        line('M8-33v7M16-30v7', 3, ORANGE),
        ...rod('M23-17q-2 10-20 8', 5, ORANGE),
      ],
      { pictures: [picture('cat-face', -12, -24, 32), picture('zzz', 10, -48, 20)] },
    ),
} satisfies Record<string, PropArt>
