import { flat, GOLD, INK, inked, line, oval, WHITE } from '@/components/art/shapes'
import { at, box, DARK_WOOD, RED, WOOD } from '@/components/art/town/parts'
import type { PropArt } from '../../art/areaArt'
import { dots, fine, glow, rod, shadow, signpost, still, turned } from '../../art/wild/parts'
import { LILY_PAD } from './artPond'

export const FINDS = {
  frogSign: signpost('#fff1b8', [
    fine('M-14-3a6 6 0 1 1 11-5h6a6 6 0 1 1 11 5Q20 13 0 13T-14-3Z', '#5fdc6b'),
    flat(dots(2, -8, -8, 8, -8), INK),
    line('M-8 3q8 7 16 0', 2),
  ]),
  tadpoleSchool: still(62, 72, [
    shadow(20),
    ...rod('M-12-30l-5 23M12-30l5 23', 2, DARK_WOOD),
    inked(box(-27, -68, 54, 40, 5), WOOD),
    flat(box(-22, -63, 44, 30), '#1f5f55'),
    line(`${oval(7, -52, 8, 6)}M-1-52q-5-6-9 0t-8 0M3-46l-3 8h5M11-46l2 8h5`, 2, WHITE),
    flat(oval(10, -53, 1.4), WHITE),
  ]),
  lostWelly: still(60, 62, [
    fine(oval(0, -13, 26, 10), '#7a5240'),
    ...turned(-2, -12, -10, [
      inked('M-12 0v-38H8v22q14 2 14 16Z', RED),
      fine(oval(-2, -38, 11, 4), '#4cc7ff'),
      flat(dots(2.5, -5, -26, 2, -17, -6, -9, 11, -7), WHITE),
    ]),
    flat(oval(0, -10, 20, 4), '#7a5240'),
  ]),
  frogCrown: still(
    60,
    56,
    [
      ...at(0, -16, 1.4, LILY_PAD),
      inked('M-13-18l-4-24 10 9 7-14 7 14 10-9-4 24q-13 5-26 0Z', GOLD),
      flat(dots(2.6, 0, -25, -8, -24, 8, -24), RED),
    ],
    [glow(0, -28, 70)],
  ),
} satisfies Record<string, PropArt>
