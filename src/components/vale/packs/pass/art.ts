import { flat, line, oval, sparkle, WHITE } from '@/components/art/shapes'
import type { AreaArt } from '../../art/areaArt'
import { lantern } from '../../art/wild/parts'
import { blossom, flowers, tuft } from '../../art/wild/plants'
import { boulder, crack, crystals, pebbles } from '../../art/wild/rocks'
import { FINDS } from './artFinds'
import { DARK_SLATE, HEIGHTS, SLATE } from './artHeights'
import { HUT } from './artHut'

const CLIFF_TOP = '#b9bcea'
const DROP = '#4a4aa0'
const FAR_PINES = [flat('M-8 6l5-14 5 14ZM3 9l4-11 4 11Z', '#37378a')]

export const ART: AreaArt = {
  beyond: CLIFF_TOP,
  grounds: {
    '.': {
      fill: '#8fdcb4',
      rim: '#63bf98',
      strewn: [tuft('#58b890'), tuft('#58b890'), blossom(WHITE), pebbles('#b9c6e0')],
      density: 0.45,
    },
    ',': {
      fill: '#f6faff',
      rim: '#c4d8f5',
      strewn: [[line('M-12 2q8-8 16-2t10 0', 2.5, '#d3e2f8')], [flat(sparkle(0, 0, 6), '#bfe0ff')]],
      density: 0.5,
    },
    '=': { fill: '#ecdcc0', rim: '#b5a0a8', strewn: [pebbles('#cdb9ae')], density: 0.6 },
    _: { fill: DROP, rim: DROP },
    '~': { fill: DROP, isDrop: true, rim: DARK_SLATE, strewn: [FAR_PINES], density: 0.6 },
    '#': {
      fill: CLIFF_TOP,
      rim: '#55539a',
      face: DARK_SLATE,
      strewn: [crack(SLATE), [flat(oval(0, 0, 15, 6) + oval(9, 5, 10, 4), WHITE)]],
      density: 0.5,
    },
  },
  props: {
    ...HEIGHTS,
    ...HUT,
    ...FINDS,
    lantern,
    boulder: boulder(SLATE, DARK_SLATE, WHITE),
    crystals: crystals('#6fdcff', '#e0f9ff'),
    gentians: flowers('#6b8cff', '#2fae8c'),
  },
  motes: { day: 'snow', night: 'snow' },
}
