import { flat, GOLD, inked, line, oval, type Shape, sparkle, WHITE } from '@/components/art/shapes'
import { at, BLUE, box, CREAM, DARK_WOOD, ORANGE, RED, TEAL } from '@/components/art/town/parts'
import type { PropArt } from '../../art/areaArt'
import { glow, rod, shadow, standing } from '../../art/scenery/drawing'
import { flame, IRON } from '../../art/scenery/fittings'
import { leafyTree } from '../../art/scenery/plants'

export const paperLantern = (x: number, y: number, colour: string): Shape[] => [
  flat(oval(x, y, 22), '#ffe27a', 0.25),
  line(`M${x} ${y - 18}v37`, 2.5),
  { ...inked(oval(x, y, 11, 12), colour), 'stroke-width': 2.5 },
  flat(oval(x, y, 5, 9), '#fff8cf', 0.85),
]

export const steam = (x: number, y: number): Shape[] => [
  line(`M${x - 6} ${y}q-7-8 0-16t0-16M${x + 6} ${y - 3}q-7-10 0-20t0-20`, 5, WHITE, 0.65),
]

const glowcap = (x: number, y: number, scale: number): Shape[] =>
  at(x, y, scale, [
    inked(box(-4, -16, 8, 16), CREAM),
    inked('M-15-14q0-17 15-17t15 17Z', '#7ff5e4'),
    flat(oval(-5, -22, 3) + oval(6, -20, 2), WHITE),
  ])

const FLOATS = [
  [-58, -48],
  [-22, -108],
  [8, -42],
  [48, -92],
  [66, -146],
  [64, -34],
] as const

export const LIGHTS = {
  lanternString: () =>
    standing(
      204,
      134,
      [
        line('M-90-126q90 46 180 0', 2.5),
        ...[RED, GOLD, TEAL, ORANGE].flatMap((colour, n) =>
          paperLantern(n * 36 - 54, n % 3 ? -87 : -94, colour),
        ),
      ],
      { lights: [glow(0, -60, 170)] },
    ),
  lanternPost: () =>
    standing(52, 108, [shadow(13), ...rod('M0-8v-60', 4, DARK_WOOD), ...paperLantern(0, -80, RED)], {
      lights: [glow(0, -20, 130, '#ffc0a8')],
    }),
  lanternTree: () =>
    standing(
      128,
      142,
      [
        ...leafyTree('#8a63e0', '#6745bd'),
        ...paperLantern(-32, -62, GOLD),
        ...paperLantern(6, -98, RED),
        ...paperLantern(33, -58, TEAL),
      ],
      {
        lights: [glow(0, -70, 110, '#ffc8f0')],
      },
    ),
  spareLantern: () =>
    standing(52, 56, [shadow(16), ...paperLantern(0, -27, ORANGE)], { lights: [glow(0, -25, 80)] }),
  brazier: () =>
    standing(
      56,
      84,
      [
        shadow(18),
        line('M-12-7l8-24M12-7l-8-24', 5),
        ...flame(0, -38),
        inked('M-21-42h42q-3 17-21 17t-21-17Z', IRON),
      ],
      {
        lights: [glow(0, -40, 140, '#ffb878')],
      },
    ),
  glowcaps: () =>
    standing(64, 48, [...glowcap(-8, -10, 1), ...glowcap(14, -6, 0.7)], {
      lights: [glow(0, -20, 70, '#9ffff0')],
    }),
  floatingLights: () =>
    standing(
      200,
      196,
      FLOATS.flatMap(([x, y], n) => [
        flat(oval(x, y + 4, 22, 9), '#ffe27a', 0.35),
        inked(`M${x - 13} ${y - 5}h26q-3 11-13 11t-13-11Z`, n % 2 ? '#ffb6d0' : BLUE),
        flat(sparkle(x, y - 16, 12), '#fff1a0'),
      ]),
      { lights: [glow(0, -75, 150, '#bfe0ff')] },
    ),
} satisfies Record<string, PropArt>
