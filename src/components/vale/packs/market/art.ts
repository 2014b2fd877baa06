import { flat, GOLD, inked, line, oval, sparkle } from '@/components/art/shapes'
import { box, CREAM, DARK_WOOD, RED, WOOD } from '@/components/art/town/parts'
import type { AreaArt } from '../../art/areaArt'
import { board, glow, picture, shadow, standing } from '../../art/scenery/drawing'
import { FITTINGS } from '../../art/scenery/fittings'
import { LIGHTS, steam } from './artLights'
import { MARVELS } from './artMarvels'
import { STALL_PROPS } from './artStalls'

export const ART: AreaArt = {
  beyond: '#1f5563',
  grounds: {
    '.': {
      fill: '#58a89c',
      rim: '#3f8a88',
      density: 0.45,
      strewn: [[line('M-6 3l-3-7M0 3v-10M6 3l3-7', 2.5, '#3f8a88')], [flat(sparkle(0, 0, 5), '#fff1a0')]],
    },
    ',': {
      fill: '#f3d27e',
      rim: '#d9a94e',
      density: 1,
      strewn: [[line('M-10 2l12-5M0 6l12 2M-6-8l8 2', 2.5, '#d9a94e')]],
    },
    '=': {
      fill: '#f0c4a4',
      rim: '#c9958c',
      density: 0.5,
      strewn: [
        [flat(oval(-6, 0, 3, 2), RED), flat(oval(7, 5, 3, 2), GOLD)],
        [flat(oval(0, 0, 7, 4), '#c79da6')],
      ],
    },
    _: { fill: '#f3cfae', rim: '#d3a392', pattern: 'cobbles' },
    '~': { fill: '#4f7fe0', rim: '#a9c8ff', pattern: 'ripples' },
    '#': {
      fill: '#2f7a80',
      rim: '#183f52',
      face: '#1f5563',
      density: 0.9,
      strewn: [[line('M-12-3q5 7 10 0M2 4q5 7 10 0', 3, '#1f5563')], [flat(sparkle(0, 0, 6), '#fff1a0')]],
    },
  },
  props: {
    ...FITTINGS,
    ...LIGHTS,
    ...STALL_PROPS,
    ...MARVELS,
    starBoard: () => board('shooting-star', '#3b2580'),
    cheeseBoard: () => board('cheese-wedge'),
    sweetsBoard: () => board('lollipop'),
    pancakesBoard: () => board('pancakes'),
    icesBoard: () => board('soft-ice-cream'),
    telescope: () => standing(68, 72, [shadow(20)], { pictures: [picture('telescope', 0, -37, 62)] }),
    petBed: () =>
      standing(56, 48, [inked(oval(0, -22, 23, 16), RED), flat(oval(0, -23, 15, 9), CREAM)], {
        lights: [glow(-70, 30, 150)],
      }),
    teaTable: () =>
      standing(
        104,
        112,
        [
          shadow(44),
          inked(box(-46, -24, 20, 16, 6) + box(26, -24, 20, 16, 6), RED),
          inked(box(-5, -30, 10, 23), DARK_WOOD),
          inked(oval(0, -36, 28, 12), WOOD),
          ...steam(-6, -62),
        ],
        {
          pictures: [picture('teapot', -8, -49, 28), picture('candle', 15, -48, 24)],
          lights: [glow(0, -40, 110)],
        },
      ),
  },
  motes: { day: 'sparks', night: 'sparks' },
}
