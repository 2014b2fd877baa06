import { flat, GOLD, line, oval, WHITE } from '@/components/art/shapes'
import type { GroundArt } from '../areaArt'

export const LAWN: GroundArt = {
  fill: '#7fd873',
  rim: '#5cc063',
  density: 0.4,
  strewn: [
    [line('M-6 3l-3-7M0 3v-10M6 3l3-7', 2.5, '#55b85e')],
    [line('M-3 3l-2-7M3 3l2-7', 2.5, '#55b85e')],
    [flat(oval(0, 0, 13, 6), '#94e383')],
    [flat(oval(-3, 0, 3) + oval(3, 0, 3) + oval(0, -3, 3) + oval(0, 3, 3), WHITE), flat(oval(0, 0, 2), GOLD)],
  ],
}

export const LANE: GroundArt = {
  fill: '#f7dc9c',
  rim: '#dcb26c',
  density: 0.4,
  strewn: [[flat(oval(-5, 0, 5, 3) + oval(6, 4, 3, 2), '#e3bd78')], [flat(oval(0, 0, 6, 3), '#fff0c4')]],
}

export const WATER: GroundArt = { fill: '#4cc7ff', rim: '#c9f1ff', pattern: 'ripples' }

export const HEDGE: GroundArt = {
  fill: '#36ab5c',
  rim: '#1c6b45',
  face: '#23874a',
  density: 0.9,
  strewn: [
    [line('M-12-3q5 7 10 0M2 4q5 7 10 0', 3, '#23874a')],
    [line('M-10 2q5-8 12-2', 3.5, '#62d078'), flat(oval(9, 6, 3), '#ffd0e0')],
    [line('M-6 0q6 8 12 0', 3, '#23874a'), flat(oval(-8, -8, 5, 3), '#62d078')],
  ],
}
