import { flat, GOLD, inked, line, oval, type Shape, WHITE } from '@/components/art/shapes'
import { BLUE, box, DARK_WOOD, door, GREEN, RED, SHADE, TEAL, WOOD } from '@/components/art/town/parts'
import type { PropArt } from '../../art/areaArt'
import { fine, glow, hangingLamp, puff, rod, shadow, standing, still, turned } from '../../art/wild/parts'
import { SLATE } from './artHeights'

const lens = (x: number, y: number, r: number, glass: string): Shape[] => [
  inked(oval(x, y, r), GOLD),
  fine(oval(x, y, r * 0.7), glass),
  line(`M${x - r * 0.4} ${y}q0 ${-r * 0.4} ${r * 0.4} ${-r * 0.4}`, 2.5, WHITE),
]

/** Its two round windows and their strap make a pair of goggles. */
const hut: PropArt = ({ isLit }) => {
  const glass = isLit ? '#fff1a0' : '#a8e6ff'
  return standing(
    190,
    204,
    [
      shadow(84),
      flat(puff(52, -176, 11, 8, 6) + puff(64, -191, 14, 9, 6), WHITE, 0.85),
      inked(box(36, -160, 22, 50), SLATE),
      inked(box(32, -166, 30, 10, 5), WHITE),
      inked('M-70-4V-88L0-156l70 68V-4Z', WOOD),
      line('M-68-20H68M-68-36H68M-68-52H68M-68-68H68M-40-116h80', 2, SHADE, 0.25),
      inked(box(-70, -96, 140, 13), '#5b34d1'),
      ...lens(-23, -90, 22, glass),
      ...lens(23, -90, 22, glass),
      ...rod('M-82-82L0-160l82 78', 12, RED),
      fine(
        'M-88-88L-6-170q6-5 12 0L88-88q-8 6-14-6-12 2-16-14-14 0-18-16-14 0-18-17-12 0-22-13-10 13-22 13-4 17-18 17-4 16-18 16-4 16-16 14-6 12-14 6Z',
        WHITE,
      ),
      ...door(0, -4, 36, 54, TEAL),
      fine(box(-60, -26, 30, 12), DARK_WOOD),
      fine(puff(-45, -31, 16, 8, 7), GREEN),
      ...hangingLamp(44, -62, isLit),
    ],
    [glow(0, -88, 120), glow(44, -36, 150)],
  )
}

const telescope = still(96, 104, [
  shadow(24),
  ...rod('M0-50L-18-8M0-50L18-8M0-50V-6', 3, DARK_WOOD),
  ...turned(0, -58, -32, [
    inked(box(-40, -5, 20, 10), GOLD),
    inked(box(-24, -9, 50, 18), '#5b34d1'),
    inked(box(22, -13, 14, 26), GOLD),
    fine(oval(37, 0, 4, 11), '#a8e6ff'),
    line('M-17-3h32', 2.5, '#a67bff'),
  ]),
  fine(oval(0, -51, 5), GOLD),
])

const lenses = still(
  70,
  98,
  [
    shadow(18),
    ...rod('M0-8V-72M0-28q-18 0-18-16M0-36q18 0 18-16', 2, DARK_WOOD),
    ...lens(-18, -50, 13, '#ffb3c8'),
    ...lens(19, -58, 12, '#b8f5b0'),
    ...lens(-1, -79, 15, BLUE),
  ],
  [glow(0, -50, 90, '#bfe6ff')],
)

export const HUT = { hut, telescope, lenses } satisfies Record<string, PropArt>
