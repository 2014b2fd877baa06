import { flat, inked, line, oval, type Shape } from '@/components/art/shapes'
import { at, box, SHADE } from '@/components/art/town/parts'
import type { PropArt } from '../../art/areaArt'
import {
  dots,
  fine,
  glow,
  hangingLamp,
  mirrored,
  puff,
  rod,
  shadow,
  standing,
  still,
} from '../../art/wild/parts'
import { foliage } from '../../art/wild/plants'

export const STONE = '#dcd0e6'
export const OLD_STONE = '#b3a3cc'
export const PALE_STONE = '#f5eef7'
export const IVY = '#4fae62'

/** A pointed arch. It runs against the clock, so that it cuts a hole in a wall that runs with it. */
export function lancet(x: number, sill: number, width: number, height: number): string {
  const [r, top] = [width / 2, sill - height]
  return `M${x + r} ${sill}V${top + width * 0.9}Q${x + r} ${top + width * 0.3} ${x} ${top}Q${x - r} ${top + width * 0.3} ${x - r} ${top + width * 0.9}V${sill}Z`
}

/** A few blocks that stand out, from their xs and ys in turn. */
function blocks(...places: number[]): Shape {
  return flat(places.map((x, n) => (n % 2 ? '' : box(x, places[n + 1] ?? 0, 16, 8, 2))).join(''), OLD_STONE)
}

function ivy(x: number, y: number): Shape[] {
  return at(x, y, 1, [
    fine(puff(3, 28, 7, 8, 5), IVY),
    fine(puff(-4, 15, 11, 10, 6), IVY),
    fine(puff(0, 0, 18, 12, 7), IVY),
    flat(dots(2.4, -7, -2, 5, -4, -4, 15), '#9be08a'),
  ])
}

/** A wall with open windows, each in a pale frame. */
function pierced(outline: string, windows: Parameters<typeof lancet>[]): Shape[] {
  return [
    inked(outline + windows.map((each) => lancet(...each)).join(''), STONE),
    ...windows.flatMap(([x, sill, width, height]) => [
      line(lancet(x, sill + 3, width + 10, height + 11), 5, PALE_STONE),
      fine(box(x - width / 2 - 7, sill, width + 14, 7), OLD_STONE),
    ]),
  ]
}

const plinth = (reach: number): Shape => inked(box(-reach, -14, reach * 2, 13), OLD_STONE)

const WING: Shape[] = [
  ...pierced('M-100-4V-104h14v-12h22v-10h40v8h26v-10h44v8h22v8h32V-4Z', [
    [-48, -32, 40, 74],
    [40, -32, 40, 74],
  ]),
  blocks(-96, -84, -14, -98, -8, -60, -16, -30, 74, -90, 78, -44, -92, -40),
  plinth(101),
]

const BACK: Shape[] = [
  ...pierced('M-100-4V-92h16v-16h18v-22h36v-10h44v10h30v-14h56V-4Z', [
    [-44, -36, 34, 72],
    [8, -36, 34, 82],
    [62, -36, 34, 82],
  ]),
  blocks(-94, -70, -88, -36, 80, -136, -26, -132),
  plinth(101),
]

const gable = still(160, 236, [
  ...pierced('M-76-4V-150L-22-212l10 8 12-24 18 26v16h18v18h18l22 22V-4Z', [[0, -34, 74, 142]]),
  ...rod(
    `M0-36V-104M-35-92q2-20 17-28Q-2-112 0-96 2-112 18-120q15 8 17 28${oval(0, -138, 14)}`,
    2.5,
    PALE_STONE,
  ),
  blocks(-68, -130, -70, -70, 52, -110, 54, -54, -24, -196),
  plinth(77),
  ...ivy(52, -150),
])

const doorway: PropArt = ({ isLit }) =>
  standing(
    160,
    196,
    [
      inked(
        'M-75-2V-118L0-186l22 20v14h20v14l33 20V-2H30V-64Q30-102 0-120-30-102-30-64V-2Z' + oval(0, -150, 11),
        STONE,
      ),
      line('M-37-4V-64Q-37-107 0-128 37-107 37-64V-4', 8, PALE_STONE),
      line('M-43-4V-64Q-43-111 0-135 43-111 43-64V-4M-42-70h11M42-70H31M-33-102l9 6M33-102l-9 6', 2),
      blocks(-34, -142, 50, -116),
      ...hangingLamp(0, -120, isLit),
      ...ivy(-52, -132),
    ],
    [glow(0, -80, 140)],
  )

const TOWER = 'M-72-10L-62-232h20v16h16v-26h22v24l16 6v18l18 4v20l16-8 18 16L72-10Q0 8-72-10Z'
const tower: PropArt = ({ isLit }) =>
  standing(
    176,
    296,
    [
      inked('M-50-200v-20h70l14 10h14v14l14 8v40Z', '#8a78ad'),
      ...rod('M18-180q6-40 16-62', 8, '#a85f2e'),
      ...foliage(38, -256, 44, 34, '#f0a03c', '#ffc95c'),
      flat(TOWER, STONE),
      flat('M34-170l12-8 18 16L72-10Q54-5 38-3Z', SHADE, 0.12),
      blocks(-54, -200, -30, -186, 28, -146, -56, -138, 36, -70, -58, -56, -34, -30, 20, -34, 44, -96),
      line(TOWER),
      inked('M-69-116Q0-100 69-116v10Q0-90-69-106Z', OLD_STONE),
      line(lancet(-6, -122, 34, 60), 6, PALE_STONE),
      inked(lancet(-6, -124, 26, 52), isLit ? '#d4c2ff' : '#4a3a85'),
      inked(lancet(0, -46, 16, 38), '#4a3a85'),
      line('M30-168l-8 16 8 10-6 16', 2),
      ...ivy(-56, -98),
      ...ivy(54, -52),
    ],
    [glow(-6, -146, 100, '#c9b3ff')],
  )

export const FOLLY = {
  westFront: still(210, 144, [...WING, ...ivy(-78, -112)]),
  eastFront: still(210, 144, [...mirrored(WING), ...ivy(4, -122)]),
  westBack: still(210, 156, [...BACK, ...ivy(-74, -104)]),
  eastBack: still(210, 156, mirrored(BACK)),
  gable,
  doorway,
  /** The doorway is drawn whole. These buttresses are what stops a walker on either side of it. */
  doorPost: still(40, 112, [
    inked('M-12 0V-52l3-8V-86L0-106l9 20v26l3 8V0Z', OLD_STONE),
    line('M-9-86H9M-12-52h24M-12-16h24', 2),
  ]),
  sideWall: still(50, 98, [
    inked(box(-20, -50, 40, 48), OLD_STONE),
    line('M-20-34h40M-20-18h40M0-34v16', 2, SHADE, 0.25),
    inked(box(-20, -94, 40, 52), STONE),
    line('M-20-68h40M2-68v26', 2, SHADE, 0.25),
    flat(puff(-5, -80, 10, 7, 6), '#9ccf7a'),
  ]),
  tower,
  column: still(58, 96, [
    shadow(24),
    inked('M-14-16V-78l9-10 7 12 12-6v66Z', STONE),
    line('M-6-22v-48M5-22v-46', 2, OLD_STONE),
    inked(box(-21, -20, 42, 14), OLD_STONE),
    ...at(8, -56, 0.75, ivy(0, 0)),
  ]),
  rubble: still(62, 52, [
    shadow(27),
    inked(box(-26, -26, 28, 20), OLD_STONE),
    inked(box(2, -23, 24, 17), STONE),
    inked(box(-14, -43, 27, 18), STONE),
    fine(puff(-8, -42, 10, 6, 6), IVY),
  ]),
} satisfies Record<string, PropArt>
