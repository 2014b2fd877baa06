import { flat, GOLD, INK, inked, line, oval, type Shape, WHITE } from '@/components/art/shapes'
import { at, BLUE, box, CREAM, moon, RED } from '@/components/art/town/parts'
import type { PropArt } from '../../art/areaArt'
import { dots, fine, glow, mirrored, rod, shadow, still } from '../../art/wild/parts'
import { foliage } from '../../art/wild/plants'
import { IVY, OLD_STONE, STONE } from './artFolly'

const STRAW = '#a87a2e'

function dryGrass(height: number, fill: string): PropArt {
  const blades =
    'M-16 0Q-18-16-28-28-14-24-10-12-12-30-16-42-4-32-2-16 0-36 6-46 9-30 7-14 12-28 24-36 18-22 16-10 22-18 29-19 20-10 18 0'
  return still(
    84,
    height + 24,
    at(0, -6, height / 50, [
      line('M-6-8Q-8-34-5-52M10-8q2-26 7-40', 1.6, STRAW),
      flat(oval(-5, -55, 3, 7) + oval(18, -51, 3, 7), '#fff3c4'),
      line(oval(-5, -55, 3, 7) + oval(18, -51, 3, 7), 1.4, STRAW),
      flat(blades, fill),
      line(blades, 1.8, STRAW),
    ]),
  )
}

const birch = still(116, 214, [
  shadow(26),
  ...rod('M0-10q-4-60 2-140M0-96l22-34', 10, CREAM),
  line('M-5-28h5M0-50h4M-5-72h5M0-108h4', 2.5),
  ...foliage(26, -142, 28, 22, '#8fcf4f', '#c4ea72'),
  ...foliage(-6, -172, 46, 37, '#8fcf4f', '#c4ea72'),
])

const WING: Shape[] = [
  inked('M10-30q8-28 24-26-3 8 0 18-7-2-9 6-7-3-15 2Z', OLD_STONE),
  fine('M6-52l9-12 1 16Z', STONE),
]
const gargoyle = still(76, 70, [
  shadow(24),
  ...WING,
  ...mirrored(WING),
  inked(oval(0, -21, 17, 15), OLD_STONE),
  inked(oval(0, -41, 17, 14), STONE),
  fine(dots(4.5, -7, -45, 7, -45), WHITE),
  flat(dots(2, -6, -45, 6, -45), INK),
  line('M-8-36q8 7 16 0', 2),
  fine('M-15-19q2 14 15 14t15-14Z', STONE),
  fine(oval(0, -19, 15, 4), BLUE),
])

export const GARDEN = {
  longGrass: dryGrass(44, '#f7dc7a'),
  tallGrass: dryGrass(58, '#ecc55c'),
  birch,
  roseBush: still(66, 60, [
    shadow(27),
    ...foliage(0, -30, 28, 24, IVY, '#6fc878'),
    fine(dots(5.5, -13, -34, 5, -43, 14, -26, -3, -20), RED),
    flat(dots(1.8, -13, -34, 5, -43, 14, -26, -3, -20), '#ffd0dc'),
  ]),
  gargoyle,
  builderStone: still(72, 58, [
    shadow(28),
    inked(box(-30, -44, 60, 37, 6), STONE),
    fine(box(-23, -38, 46, 24), GOLD),
    line('M-18-21l7-11 7 11M2-30h15M2-23h11', 2.2),
    ...rod('M12-47l14-4', 1, '#a85f2e'),
    fine('M12-47l-8-7-14 9Z', OLD_STONE),
  ]),
  sundial: still(
    58,
    70,
    [
      shadow(20),
      inked('M-14-7l6-10v-22H8v22l6 10Z', OLD_STONE),
      inked(oval(0, -42, 24, 10), STONE),
      flat(dots(1.5, -17, -42, 17, -42, -9, -37, 9, -37, 0, -36), INK),
      fine(moon(0, -54, 11), '#fff1b8'),
    ],
    [glow(0, -46, 120, '#c9d4ff')],
  ),
  /** A mouse's signpost, which points at the gap. */
  tinyGap: still(44, 52, [
    shadow(10),
    line('M2-8v-16', 4),
    fine('M-19-33l10-12h26v24H-9Z', GOLD),
    flat('M-12-30q8-10 17-7 6 2 5 9H-10Z' + oval(-3, -38, 3), INK),
    line('M10-29q5-2 3-9', 1.5),
    fine(box(-6, -10, 16, 5, 2), IVY),
  ]),
} satisfies Record<string, PropArt>
