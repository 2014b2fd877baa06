import { flat, GOLD, INK, inked, line, oval, type Shape, WHITE } from '@/components/art/shapes'
import { at, box, DARK_WOOD, RED, SHADE } from '@/components/art/town/parts'
import type { PropArt } from '../../art/areaArt'
import { dots, fine, glow, puff, shadow, still, turned } from '../../art/wild/parts'
import { foliage, toadstool } from '../../art/wild/plants'

export const WATER = '#3cc4c9'
export const BANK = '#23909c'
export const RIPPLE = '#a5f0e6'
export const SLIME = '#e4f54a'

export const LILY_PAD: Shape[] = [
  fine('M0 0l13-7A17 12 0 1 0 16 3Z', '#7fe06a'),
  line('M0 0l-9-4M0 0l-7 6M0 0l4 7', 1.5, '#3fa85a'),
]
export const TADPOLE: Shape[] = [
  line('M-3 0q-4-5-8 0t-7 0', 2.5),
  flat(oval(1, 0, 6, 4.5), INK),
  flat(oval(3, -1.5, 1.4), WHITE),
]

function clutch(x: number, y: number): Shape[] {
  const eggs = [0, 0, 12, -3, -12, -2, 6, 9, -6, 9, -5, -11, 7, -13, 18, 7, -18, 8]
  return at(x, y, 1, [
    flat(dots(7, ...eggs), '#e6fff5', 0.75),
    line(dots(7, ...eggs), 1.2, WHITE),
    flat(dots(2.4, ...eggs), INK),
  ])
}

const frogspawn = still(200, 160, [
  ...clutch(-46, -40),
  ...clutch(30, -34),
  ...clutch(-6, -112),
  ...turned(-8, -66, 20, TADPOLE),
  ...turned(52, -80, -40, TADPOLE),
  ...turned(-58, -92, 150, TADPOLE),
  ...turned(74, -62, 30, TADPOLE),
  ...turned(-34, -76, -70, TADPOLE),
  ...turned(46, -124, 190, TADPOLE),
])

const reeds = still(60, 84, [
  line(oval(0, -12, 20, 6), 2, RIPPLE, 0.8),
  line('M-6-12l-6-42M3-12l2-52M9-12l9-34', 3, '#2b7d4f'),
  fine(
    'M-4-10Q-10-34-26-42q10 16 12 32ZM4-10Q14-28 27-32 18-22 14-10ZM-5-10Q-6-34-2-50 4-30 5-10Z',
    '#8fd95a',
  ),
  fine(box(-17, -68, 9, 21, 4) + box(1, -79, 9, 22, 4) + box(14, -60, 8, 18, 4), DARK_WOOD),
])

const log = still(110, 66, [
  shadow(50),
  inked('M-40-42H38q12 16 0 34H-40Z', '#9a6240'),
  line('M-18-20H8M16-15h16M20-26h14', 2, SHADE, 0.35),
  inked(oval(-40, -25, 11, 17), '#e8b878'),
  flat(oval(-40, -25, 6, 11), '#4a2a3a'),
  fine('M-22-42q8-9 18-3 12-7 22 2 4 10-3 10-1 12-7 2-7-3-9 6-6 5-8-6-14 2-13-11Z', SLIME),
  flat(dots(2, -10, -40, 6, -40, 26, -33, 32, -36), '#b5cc1e'),
  ...at(30, -41, 0.2, toadstool('#ff9f45', WHITE)),
])

const willow = still(140, 152, [
  shadow(44),
  inked('M-18-6q12-14 8-70h20q-4 56 8 70-18 5-36 0Z', '#8a5a48'),
  ...foliage(0, -108, 58, 38, '#4fbf7a', '#8fe08a'),
  ...[-52, 52, -36, 36, -19, 19].flatMap((x, n) =>
    at(x, -104 + n * 2, 1, [
      flat(`M-9 0q-5 40 9 ${72 - n * 6}Q14 40 9 0Z`, n % 4 < 2 ? '#4fbf7a' : '#6fd483'),
      line(`M-9 0q-5 40 9 ${72 - n * 6}Q14 40 9 0`, 2.8),
      line('M0 10v8M0 26v8', 2, '#b8f5a0'),
    ]),
  ),
])

const giant = (cap: string, gills: string): PropArt =>
  still(112, 124, [shadow(36), ...at(0, -8, 1.12, toadstool(cap, gills))], [glow(0, -66, 115, gills)])

const STEPPING_STONE: Shape[] = [
  line(oval(0, -22, 24, 19), 2, RIPPLE),
  inked(oval(0, -22, 19, 15), '#8f93b8'),
  fine(oval(0, -27, 19, 14), '#d6d6ea'),
  flat(oval(-6, -30, 7, 4), '#9fdc7a'),
]

export const POND = {
  frogspawn,
  reeds,
  log,
  willow,
  redToadstool: giant(RED, '#ffc9b0'),
  blueToadstool: giant('#9a7bff', '#b8d4ff'),
  glowCaps: still(
    68,
    56,
    [
      shadow(22),
      ...at(-3, -12, 0.4, toadstool('#4ff0e0', WHITE)),
      ...at(17, -6, 0.26, toadstool('#4ff0e0', WHITE)),
      ...at(-19, -5, 0.2, toadstool('#4ff0e0', WHITE)),
      fine(puff(0, -5, 9, 5, 6), '#3fa85a'),
    ],
    [glow(0, -24, 95, '#7ffff0')],
  ),
  lilyPads: still(64, 52, [...at(-8, -34, 1, LILY_PAD), ...turned(11, -14, 180, at(0, 0, 0.75, LILY_PAD))]),
  waterLily: still(
    56,
    52,
    [
      ...at(0, -22, 1.25, LILY_PAD),
      fine('M0-22q-16 0-17-13 8 0 11 4-1-9 6-15 7 6 6 15 3-4 11-4-1 13-17 13Z', '#ffb3d4'),
      flat(oval(0, -27, 4, 3), GOLD),
    ],
    [glow(0, -28, 55, '#ffc9e6')],
  ),
  westFord: still(110, 104, [
    flat('M-50-96H50V-4H-50Z', WATER),
    line('M-50-98H50M-50-1H50', 5, BANK),
    ...at(-3, -52, 1, STEPPING_STONE),
    ...at(3, -4, 1, STEPPING_STONE),
  ]),
  eastFord: still(160, 134, [
    flat('M-73-130H73V-32H-73Z', WATER),
    line('M-75-120V-30M75-120V-30', 3.5, BANK),
    ...[-50, 0, 50].flatMap((x) => at(x, x ? -50 : -55, 1, STEPPING_STONE)),
  ]),
} satisfies Record<string, PropArt>
