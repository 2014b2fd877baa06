import { flat, GOLD, inked, line, oval, WHITE } from '@/components/art/shapes'
import { arch, at, BLUE, box, CREAM, DARK_WOOD, RED, SHADE, WOOD } from '@/components/art/town/parts'
import type { AreaArt, PropArt } from '../../art/areaArt'
import { glow, picture, repeated, shadow, standing } from '../../art/scenery/drawing'
import { FITTINGS } from '../../art/scenery/fittings'
import { LANE, LAWN, WATER } from '../../art/scenery/grounds'
import { leafyTree, pineTree, PLANTS } from '../../art/scenery/plants'
import { HOUSES } from './artHouse'

const GARDEN = {
  thicket: () =>
    standing(220, 226, [
      ...at(-40, -78, 1, pineTree('#1d9468')),
      ...at(36, -70, 1, leafyTree('#36ab5c', '#23874a')),
      ...at(-36, -8, 1, leafyTree('#43bf62', '#23874a')),
      ...at(40, -2, 1, pineTree('#22a572')),
    ]),
  furrows: () =>
    standing(300, 150, [
      line(
        repeated(3, (n) => `M-132 ${-14 - n * 50}h264`),
        7,
        '#8a5a3c',
        0.6,
      ),
    ]),
  kennel: () =>
    standing(
      108,
      100,
      [
        shadow(44),
        inked('M-34-6v-48l34-26l34 26v48Z', '#f0ad5c'),
        inked('M0-93l47 37l-7 10l-40-30l-40 30l-7-10Z', BLUE),
        inked(arch(0, -6, 36, 42), '#4a2450'),
      ],
      { pictures: [picture('bone', 0, -60, 20)], lights: [glow(-50, 10, 160)] },
    ),
  bowls: () => standing(50, 46, [], { pictures: [picture('pet-bowl', 4, -20, 34)] }),
  postBox: () =>
    standing(52, 76, [
      shadow(15),
      inked(box(-4, -36, 8, 28), DARK_WOOD),
      inked(arch(0, -32, 36, 38), RED),
      line('M-9-54h18', 4),
      inked(box(-10, -53, 20, 14, 1), WHITE),
      line('M-9-52l9 7l9-7', 2),
    ]),
  gnome: () =>
    standing(44, 74, [
      shadow(16),
      inked('M-14-8q-2-26 14-26t14 26Z', BLUE),
      inked(oval(0, -37, 11), '#ffd0b0'),
      inked('M-11-35q11 5 22 0q-1 14-11 19q-10-5-11-19Z', WHITE),
      inked('M-13-42q6-14 15-27q3 14 11 27Z', RED),
      flat(oval(0, -35, 3.5), '#ff9f8a'),
    ]),
  bottle: () =>
    standing(60, 44, [
      shadow(22),
      inked(box(17, -25, 9, 10), WOOD),
      inked('M-16-31h20q6 0 8 5h7v12h-7q-2 5-8 5h-20q-7 0-7-11t7-11Z', '#b9f3e4'),
      flat(box(-16, -25, 22, 10), CREAM),
      flat(box(-7, -25, 4, 10, 1), RED),
      flat(oval(-20, -35, 2), GOLD),
    ]),
} satisfies Record<string, PropArt>

export const ART: AreaArt = {
  beyond: '#23874a',
  grounds: {
    '.': LAWN,
    ',': {
      fill: '#b57c50',
      rim: '#8a5a3c',
      density: 0.8,
      strewn: [[flat(oval(-6, 0, 3, 2) + oval(7, 4, 2), SHADE, 0.2)]],
    },
    '=': LANE,
    _: { fill: '#f5c98a', rim: '#d9a05e', pattern: 'boards' },
    '~': WATER,
    '#': { fill: '#f59b78', rim: '#b9503c', face: '#d9674c', pattern: 'bricks' },
  },
  props: { ...PLANTS, ...FITTINGS, ...HOUSES, ...GARDEN },
  motes: { day: 'petals', night: 'fireflies' },
}
