import { flat, line, type Shape, WHITE } from '@/components/art/shapes'
import type { AreaArt } from '../../art/areaArt'
import { glow, puff } from '../../art/wild/parts'
import { blossom, broadTree, flowers, tuft } from '../../art/wild/plants'
import { crack, pebbles } from '../../art/wild/rocks'
import { COURT } from './artCourt'
import { FOLLY, IVY, OLD_STONE } from './artFolly'
import { GARDEN } from './artGarden'

const HEDGE = '#5f9e52'
const MOSS = { fill: '#6fc47f', rim: '#4fa568' }
const leaf = (fill: string): Shape[] => [flat('M-7 3Q-5-7 7-4 5 6-7 3Z', fill)]

export const ART: AreaArt = {
  beyond: HEDGE,
  grounds: {
    '.': {
      fill: '#b5d46e',
      rim: '#93b855',
      strewn: [tuft('#8ab04f'), tuft('#8ab04f'), leaf('#f0a03c'), leaf('#e2683c'), blossom(WHITE)],
      density: 0.5,
    },
    ',': {
      fill: '#f0d67e',
      rim: '#d9c062',
      strewn: [tuft('#c9a040'), [line('M-10 8q0-12-5-18M-2 8q0-14 3-22M6 8q2-10 9-15', 2.2, '#c9a040')]],
      density: 1,
    },
    '=': { fill: '#f5e6c8', rim: '#c9a878', strewn: [pebbles('#dcc5a0')], density: 0.6 },
    _: {
      fill: '#e3d9ea',
      rim: OLD_STONE,
      pattern: 'cobbles',
      strewn: [crack(OLD_STONE), tuft(IVY)],
      density: 0.4,
    },
    '#': {
      fill: HEDGE,
      rim: '#33643f',
      face: '#467f48',
      strewn: [[flat(puff(0, 0, 17, 11, 7), '#78b55e')], leaf('#f0a03c')],
      density: 0.8,
    },
    o: MOSS,
    ':': MOSS,
  },
  props: {
    ...FOLLY,
    ...GARDEN,
    ...COURT,
    oak: broadTree('#58b558', '#8fd46a'),
    copperOak: broadTree('#ec8a3c', '#ffbd5c'),
    moonflowers: flowers('#f0e8ff', IVY, [glow(0, -30, 90, '#c9c2ff')]),
  },
  motes: { day: 'leaves', night: 'fireflies' },
}
