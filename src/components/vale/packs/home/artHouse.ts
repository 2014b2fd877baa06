import { flat, GOLD, inked, line, oval, type Shape, WHITE } from '@/components/art/shapes'
import {
  arch,
  BLUE,
  box,
  CREAM,
  DARK_STONE,
  DARK_WOOD,
  door,
  heart,
  pane,
  RED,
  SHADE,
  STONE,
  TEAL,
  WOOD,
} from '@/components/art/town/parts'
import type { PropArt } from '../../art/areaArt'
import { glassOf, glow, picture, repeated, shadow, standing } from '../../art/scenery/drawing'
import { flame, lampHead } from '../../art/scenery/fittings'
import { bloom } from '../../art/scenery/plants'

const THATCH = '#f5c25b'

/** Seen from inside, a window is dark at night. */
const curtained = (x: number, isLit: boolean): Shape[] => [
  ...pane(x, -36, 46, 52, isLit ? '#4b3bb0' : '#a8e6ff'),
  flat(oval(x + 10, -70, 5), isLit ? CREAM : GOLD),
  inked(`M${x - 33} -90h22q0 26-15 34l3 20h-10ZM${x + 33} -90h-22q0 26 15 34l-3 20h10Z`, RED),
  inked(box(x - 37, -94, 74, 7) + box(x - 35, -38, 70, 7), WOOD),
]

const backWall: PropArt = ({ isLit }) =>
  standing(
    490,
    204,
    [
      inked(box(-222, -106, 444, 106), CREAM),
      flat(
        repeated(15, (n) => box(n * 28 - 202, -104, 12, 80, 1)),
        '#ffe3b8',
      ),
      inked(box(-222, -24, 444, 24), '#7fdcc8'),
      inked(box(-226, -106, 22, 108) + box(204, -106, 22, 108), DARK_WOOD),
      inked(`M-240-112l30-42h420l30 42${repeated(15, () => 'a16 10 0 0 1-32 0')}Z`, RED),
      line(`M-196-140${repeated(14, () => 'q14 12 28 0')}`, 3, '#d63c68'),
      ...curtained(-130, isLit),
      ...curtained(130, isLit),
      flat(oval(8, -186, 9) + oval(24, -195, 7), WHITE, 0.75),
      inked('M-44 0v-66l20-30v-72h48v72l20 30v66Z', STONE),
      inked(box(-29, -176, 58, 11), DARK_STONE),
      line('M-14-150h14M2-132h14M-16-114h12M-38-40h8M30-24h8', 3, DARK_STONE),
      inked(arch(0, 0, 52, 50), '#4a2450'),
      ...flame(0, -7),
      inked(box(-18, -10, 36, 8, 4), DARK_WOOD),
      inked(box(-52, -68, 104, 10), WOOD),
    ],
    {
      pictures: [
        picture('mantelpiece-clock', 0, -83, 30),
        picture('candle', -39, -80, 24),
        picture('potted-plant', 39, -81, 26),
        picture('framed-picture', -72, -66, 26),
        picture('old-key', 72, -66, 22),
      ],
      lights: [glow(0, 30, 230, '#ffc27a'), glow(-110, 130, 190), glow(110, 130, 190)],
    },
  )

const cottage: PropArt = ({ isLit }) =>
  standing(
    196,
    180,
    [
      shadow(88, -4),
      inked(box(-52, -172, 22, 44), '#e9795a'),
      inked(box(-74, -90, 148, 86), '#ffe0ea'),
      inked(`M-90-80q6-72 56-74h68q50 2 56 74${repeated(6, () => 'a15 9 0 0 1-30 0')}Z`, THATCH),
      line('M-62-100l5-16M-38-122l3-16M-30-92l2-14M40-120l-3-16M62-98l-5-16M32-92l-2-12', 3, WOOD),
      inked(oval(0, -116, 14), glassOf(isLit)),
      line('M0-130v28M-14-116h28', 2),
      ...door(0, -4, 36, 58, TEAL),
      ...[-48, 48].flatMap((x) => [
        ...pane(x, -30, 24, 30, glassOf(isLit)),
        inked(box(x - 16, -31, 32, 8), WOOD),
        ...bloom(x - 9, -14, RED),
        ...bloom(x + 9, -12, BLUE),
      ]),
    ],
    { lights: [glow(0, -45, 125)] },
  )

const porch: PropArt = ({ isLit }) =>
  standing(
    124,
    118,
    [
      inked(box(-50, -84, 98, 80), '#f0ad5c'),
      line(
        repeated(5, (n) => `M${n * 16 - 33} -80v72`),
        2,
        WOOD,
      ),
      inked(box(-46, -44, 52, 26, 6), TEAL),
      inked(box(-48, -20, 56, 12, 4), CREAM),
      inked(box(41, -84, 9, 84), DARK_WOOD),
      inked(`M-44-110h84l17 28${repeated(4, () => 'a12.6 8 0 0 1-25.2 0')}Z`, THATCH),
      ...lampHead(23, -38, isLit),
    ],
    { lights: [glow(-5, 0, 125)] },
  )

export const HOUSES = {
  backWall,
  cottage,
  porch,
  hearthRug: () =>
    standing(120, 54, [
      flat('M-54-50h108a54 38 0 0 1-108 0Z', DARK_STONE),
      flat('M-46-50h92a46 31 0 0 1-92 0Z', STONE),
    ]),
  doormat: () => standing(52, 46, [inked(box(-21, -34, 42, 28, 6), THATCH), flat(heart(0, -20, 8), RED)]),
  doorLamp: ({ isLit }) =>
    standing(
      52,
      88,
      [
        inked(box(-13, -46, 26, 44), DARK_WOOD),
        flat(box(-11, -44, 22, 7), SHADE, 0.2),
        ...lampHead(0, -46, isLit),
      ],
      {
        lights: [glow(0, -30, 110)],
      },
    ),
  windowBox: () =>
    standing(72, 52, [
      flat(oval(0, -26, 28, 12), '#35a857'),
      ...bloom(-18, -32, RED),
      ...bloom(0, -38, WHITE),
      ...bloom(18, -32, RED),
      inked(box(-29, -22, 58, 18), BLUE),
    ]),
} satisfies Record<string, PropArt>
