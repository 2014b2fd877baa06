import { flat, line, sparkle } from '@/components/art/shapes'
import type { AreaArt } from '../../art/areaArt'
import { lantern } from '../../art/wild/parts'
import { blossom, flowers, tuft } from '../../art/wild/plants'
import { boulder, crack, crystals, pebbles } from '../../art/wild/rocks'
import { FINDS } from './artFinds'
import { LIFE } from './artLife'
import { ROCKS, RUST } from './artRocks'

const CLIFF_TOP = '#ee9558'
const BURROW = { fill: '#d98a55', rim: '#b8623c', strewn: [pebbles('#eaa771')], density: 1 }

export const ART: AreaArt = {
  beyond: CLIFF_TOP,
  grounds: {
    '.': {
      fill: '#fbc678',
      rim: '#e8a35c',
      strewn: [pebbles('#e8a35c'), crack('#e8a35c'), tuft('#c29a45'), tuft('#9db35a'), blossom('#ff7fa0')],
      density: 0.4,
    },
    ',': {
      fill: '#ffdf94',
      rim: '#f3b765',
      strewn: [[line('M-14 0q7-6 14 0t14 0M-6 8q6-4 12 0', 2.5, '#f3b765')]],
      density: 0.8,
    },
    '=': { fill: '#ffecc4', rim: '#e0a060', strewn: [pebbles('#f0cc94')], density: 0.4 },
    _: {
      fill: '#fff6fa',
      rim: '#ecc3d6',
      strewn: [crack('#ecc3d6'), [flat(sparkle(0, 0, 7), '#bfe6ff')]],
      density: 0.9,
    },
    '~': {
      fill: '#3fd3e0',
      rim: '#7cd96f',
      strewn: [[line('M-10 0q5 5 10 0 5 5 10 0', 2.5, '#c9f8fb')]],
      density: 0.7,
    },
    '#': {
      fill: CLIFF_TOP,
      rim: '#a8432f',
      face: '#c9553f',
      strewn: [crack('#d4713f'), pebbles('#ffb877'), tuft('#b8703a')],
      density: 0.45,
    },
    o: BURROW,
    ':': BURROW,
  },
  props: {
    ...ROCKS,
    ...LIFE,
    ...FINDS,
    lantern,
    oasisFlowers: flowers('#ff7fa0', '#45bf78'),
    boulder: boulder(RUST, '#c94f45', '#ffb36b'),
    crystals: crystals('#c58bff', '#efe0ff'),
  },
  motes: { day: 'dust', night: 'sparks' },
}
