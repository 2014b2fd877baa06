import { flat, GOLD, inked, line, oval, type Shape, star } from '@/components/art/shapes'
import { at, CREAM, DARK_WOOD, flag, RED, TEAL, WOOD } from '@/components/art/town/parts'
import type { PropArt } from '../../art/areaArt'
import { dots, fine, glow, mirrored, puff, rod, shadow, standing, still, turned } from '../../art/wild/parts'

const CACTUS = '#45bf78'
const SPINES = '#c9f5b0'

const saguaro = still(76, 112, [
  shadow(22),
  ...rod('M0-42h-14q-11 0-11-11v-16M0-54h14q11 0 11-11v-16M0-16V-88', 15, CACTUS),
  line('M-3-16V-88M-26-56v-12M24-68v-12', 2.5, SPINES),
  line('M4-26v-8M4-60v-8', 2, '#23875a'),
  fine(puff(3, -100, 9, 8, 5), RED),
  flat(oval(3, -100, 2.5), GOLD),
])

const pad = (size: number): Shape[] => [
  inked(oval(0, -size, size * 0.75, size), '#6fd08a'),
  flat(dots(1.4, -3, -size - 4, 4, -size, -2, -size + 5), '#23875a'),
]
const pricklyPear = still(68, 68, [
  shadow(20),
  ...turned(-6, -26, -38, pad(13)),
  ...turned(6, -29, 28, pad(14)),
  ...turned(0, -6, 0, pad(16)),
  fine(dots(4.5, -22, -48, 18, -56), RED),
])

const FRONDS = [-48, -8, 34].flatMap((lean) =>
  turned(0, 0, lean, [inked('M0 0Q26-26 54 6l-13-5-3 6-11-7-5 6Z', lean === -8 ? '#5fdc6b' : '#2fae62')]),
)
const palm = still(136, 168, [
  shadow(28),
  inked('M-11-6Q-12-64 2-108h10Q4-60 9-6q-10 4-20 0Z', WOOD),
  line('M-10-26q8 4 17 0M-9-48q8 4 15 0M-6-70q7 4 13 0', 2),
  ...at(7, -110, 1, [...FRONDS, ...mirrored(FRONDS), fine(dots(6, -6, 6, 6, 7), DARK_WOOD)]),
])

const tent: PropArt = ({ isLit }) =>
  standing(
    128,
    118,
    [
      shadow(54),
      ...at(0, -84, 1, flag(RED)),
      line('M-30-44L-60-6M30-44L60-6', 2),
      inked('M-50-6Q-20-44 0-88 20-44 50-6Z', TEAL),
      line('M-38-18l8-7 7 7M23-18l7-7 8 7', 3, CREAM),
      inked('M-19-6Q-5-30 0-56 5-30 19-6Z', isLit ? '#fff1a0' : '#3b2580'),
      fine('M0-56Q-8-30-28-22l9 16Q-5-30 0-56 5-30 19-6l9-16Q8-30 0-56Z', CREAM),
      flat(star(0, -66, 6), GOLD),
    ],
    [glow(0, -24, 80)],
  )

const campFire: PropArt = ({ isLit }) =>
  standing(
    64,
    76,
    [
      flat(oval(0, -14, 26, 12), '#7a4a66', 0.5),
      ...rod('M-16-11l32-9M-16-20l32 9', 5, DARK_WOOD),
      ...at(0, -16, isLit ? 1.2 : 0.8, [
        inked('M0 0C-22-2-16-22-9-30l3 7Q-6-36 3-45 4-32 12-26 22-4 0 0Z', '#ff7a3d'),
        flat('M0-3Q-13-8 1-25 12-8 0-3Z', GOLD),
      ]),
      fine(oval(-23, -11, 6, 5) + oval(-9, -4, 7, 5) + oval(8, -4, 7, 5) + oval(23, -11, 6, 5), '#cfc0d9'),
    ],
    [glow(0, -26, 190, '#ffb050')],
  )

export const LIFE = {
  saguaro,
  pricklyPear,
  palm,
  tent,
  campFire,
  tumbleweed: still(48, 48, [
    shadow(18),
    flat(oval(0, -25, 18), '#e8b063', 0.7),
    line(
      `${puff(0, -25, 19, 19, 8)}M-12-30q10-14 22 0t-8 14-8-14 12 2-6 6M-14-18q16 6 24-18`,
      2.2,
      '#9a5a2a',
    ),
  ]),
} satisfies Record<string, PropArt>
