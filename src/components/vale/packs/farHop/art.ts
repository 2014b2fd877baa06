import { flat, line, oval, WHITE } from '@/components/art/shapes'
import type { AreaArt } from '../../art/areaArt'
import { dots, puff } from '../../art/wild/parts'
import { blossom, tuft } from '../../art/wild/plants'
import { pebbles } from '../../art/wild/rocks'
import { FINDS } from './artFinds'
import { BANK, POND, RIPPLE, WATER } from './artPond'
import { WITCH } from './artWitch'

const THICKET = '#2a9470'

export const ART: AreaArt = {
  beyond: THICKET,
  grounds: {
    '.': {
      fill: '#9ad868',
      rim: '#6fb852',
      strewn: [
        tuft('#66b255'),
        tuft('#66b255'),
        blossom('#fff1a0', '#ff9f45'),
        blossom('#c9b3ff', WHITE),
        [flat(puff(0, 0, 14, 8, 6), '#86cb5e')],
      ],
      density: 0.55,
    },
    ',': {
      fill: '#a87a55',
      rim: '#835a42',
      strewn: [[line(oval(0, 0, 7, 4), 2, '#c99c70')], pebbles('#835a42')],
      density: 0.8,
    },
    '=': { fill: '#e3d69a', rim: '#b0ad62', strewn: [pebbles('#c9bb7d')], density: 0.5 },
    _: { fill: '#dca468', rim: '#8f5a3a', pattern: 'boards' },
    '~': {
      fill: WATER,
      rim: BANK,
      strewn: [
        [line('M-10 0q5 5 10 0 5 5 10 0', 2.5, RIPPLE)],
        [flat(dots(2.5, 0, 0, 7, 3, -4, 6, 3, -6), '#9fe88a')],
      ],
      density: 0.5,
    },
    '#': {
      fill: THICKET,
      rim: '#17604f',
      face: '#1f7a60',
      strewn: [[flat(puff(0, 0, 18, 12, 7), '#3fae7c')], blossom('#ffb3d4')],
      density: 0.8,
    },
  },
  props: { ...POND, ...WITCH, ...FINDS },
  motes: { day: 'petals', night: 'fireflies' },
}
