import { flat, GOLD, inked, line, oval, type Shape, WHITE } from '../shapes'
import { at, BLUE, box, BUSH, DARK_STONE, DARK_WOOD, ORANGE, RED, SHADE, STONE } from './parts'

const tree = (leaves: string, fruit: string) => (): Shape[] => [
  flat(oval(100, 188, 56, 9), SHADE, 0.2),
  inked('M84 188q8-30 4-70h24q-4 40 4 70Z', DARK_WOOD),
  inked(
    'M62 132a32 32 0 0 1-14-58a34 34 0 0 1 34-40a32 32 0 0 1 54 12a32 32 0 0 1 24 46a28 28 0 0 1-28 42q-36 14-70-2Z',
    leaves,
  ),
  line('M62 70q2-16 18-20', 6, WHITE, 0.4),
  flat(oval(72, 104, 7) + oval(108, 62, 7) + oval(132, 100, 7) + oval(102, 116, 6), fruit),
]

/** What fills the gaps between the buildings, in the same box as theirs. */
export const ORNAMENTS = {
  apple: tree('#43bf62', RED),
  blossom: tree('#ffb6d0', WHITE),
  bush: (): Shape[] => at(100, 188, 2, BUSH).map((shape) => ({ ...shape, 'stroke-width': 2.5 })),
  lamp: (isLit: boolean): Shape[] => [
    ...(isLit ? [flat(oval(100, 56, 62), '#ffe27a', 0.18), flat(oval(100, 56, 40), '#ffe27a', 0.3)] : []),
    inked(box(95, 72, 10, 110) + box(84, 176, 32, 12), '#5238a8'),
    inked('M80 40h40l-7 36H87Z', isLit ? '#fff1a0' : '#d9f3ff'),
    inked('M74 42L100 20l26 22Z', '#5238a8'),
  ],
  fountain: (): Shape[] => [
    inked('M14 150v20q86 40 172 0v-20Z', DARK_STONE),
    inked(oval(100, 150, 86, 22), STONE),
    inked(oval(100, 150, 70, 14), BLUE),
    inked('M88 152l5-44h14l5 44q-12 5-24 0Z', STONE),
    inked('M62 96h76q-6 22-38 22t-38-22Z', STONE),
    line('M100 94V56M100 70C88 34 50 50 46 140M100 70C112 34 150 50 154 140', 7, '#bfeeff'),
    flat(oval(46, 146, 11, 4) + oval(154, 146, 11, 4) + oval(100, 46, 5), WHITE),
  ],
  pond: (): Shape[] => [
    flat(oval(100, 160, 98, 34), '#f7e3b0'),
    inked(oval(100, 158, 88, 27), BLUE),
    line('M36 156h20M132 170h24M140 148h16', 4, WHITE, 0.7),
    inked('M70 140q12 8 30 2l16 2q6 24-22 24t-24-28Z', GOLD),
    inked('M118 126l16 5-15 6Z', ORANGE),
    inked(oval(108, 131, 13), GOLD),
    flat(oval(112, 128, 2.5), SHADE),
  ],
} satisfies Record<string, (isLit: boolean) => Shape[]>

export type Ornament = keyof typeof ORNAMENTS
