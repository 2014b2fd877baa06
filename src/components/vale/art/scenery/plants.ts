import { flat, GOLD, inked, line, oval, type Shape, WHITE } from '@/components/art/shapes'
import { ORNAMENTS } from '@/components/art/town/ornaments'
import { at, BLUE, BUSH, DARK_WOOD, PURPLE, RED, SHADE } from '@/components/art/town/parts'
import type { Drawing, PropArt } from '../areaArt'
import { fromTown, repeated, shadow, standing } from './drawing'

const STEM = '#23874a'

export const leafyTree = (leaves: string, dapples: string): Shape[] => [
  shadow(42),
  inked('M-15-7q8-22 5-52h20q-3 30 5 52q-15 6-30 0Z', DARK_WOOD),
  inked(
    'M-34-46a24 24 0 0 1-14-42a26 26 0 0 1 24-32a27 27 0 0 1 48 0a26 26 0 0 1 24 32a24 24 0 0 1-14 42q-14 12-34 4q-20 8-34-4Z',
    leaves,
  ),
  flat(
    'M-55-66q20 12 34 2q20 12 42 0q14 10 34-2q-2 18-22 18q-14 11-33 4q-19 7-33-4q-20 0-22-18Z',
    SHADE,
    0.14,
  ),
  line('M-38-94q2-14 14-16M-12-120q6-7 14-6', 5, WHITE, 0.4),
  line('M-26-80q6 7 12 0M12-100q6 7 12 0M20-76q6 7 12 0M-10-98q5 6 10 0', 3.5, dapples),
]

export const pineTree = (needles: string): Shape[] => [
  shadow(34),
  inked('M-8-7v-24h16v24q-8 4-16 0Z', DARK_WOOD),
  inked('M0-92L42-34q-42 20-84 0Z', needles),
  inked('M0-114L33-63q-33 16-66 0Z', needles),
  inked('M0-134L23-92q-23 12-46 0Z', needles),
  line('M-4-116l-9 18M-14-82l-8 13M-21-53l-9 13', 4, WHITE, 0.35),
]

/** Five petals round a yellow eye. */
export const bloom = (x: number, y: number, petals: string): Shape[] => [
  flat(
    repeated(5, (n) =>
      oval(x + Math.round(5 * Math.sin(n * 1.257)), y - Math.round(5 * Math.cos(n * 1.257)), 4),
    ),
    petals,
  ),
  flat(oval(x, y, 3), GOLD),
]

const clump = (first: string, second: string): Drawing =>
  standing(56, 48, [
    line('M-13-10v-14M1-8v-26M14-10v-11', 3, STEM),
    flat('M0-7q-20 2-23-12q14-2 23 8q9-10 23-8q-3 14-23 12Z', '#35a857'),
    ...bloom(-14, -26, first),
    ...bloom(1, -36, second),
    ...bloom(15, -23, first),
  ])

/** What grows in more than one area. */
export const PLANTS = {
  oak: () => standing(128, 142, leafyTree('#43bf62', '#23874a')),
  pine: () => standing(96, 142, pineTree('#22a572')),
  blossom: () => fromTown(ORNAMENTS.blossom(), 0.82),
  bush: () =>
    standing(76, 62, [
      shadow(30),
      ...at(-2, -6, 1.25, BUSH).map((shape) => ({ ...shape, 'stroke-width': 2.8 })),
    ]),
  flowers: () => clump(RED, WHITE),
  bluebells: () => clump(PURPLE, BLUE),
  reeds: () =>
    standing(52, 66, [
      line('M-4-6q-2-18-8-34M2-6v-42M7-6q2-14 8-26M-8-6q-4-12-13-17M10-6q4-8 11-11', 3.5, STEM),
      inked(oval(-12, -42, 4, 9) + oval(2, -52, 4, 9) + oval(15, -35, 4, 8), DARK_WOOD),
    ]),
  lilies: () =>
    standing(60, 52, [
      flat('M-6-24l14-6a17 12 0 1 0 1 10Z', '#43bf62'),
      flat(oval(17, -9, 9, 6), '#5fdc6b'),
      ...bloom(-11, -28, '#ffd0e0'),
    ]),
} satisfies Record<string, PropArt>
