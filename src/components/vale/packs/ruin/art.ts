import { inked, oval } from '@/components/art/shapes'
import type { AreaArt, PropArt } from '../../art/areaArt'

const stone: PropArt = () => ({ shapes: [inked(oval(0, -18, 20, 15), '#cfc6e6')], box: [-25, -38, 50, 40] })

export const ART: AreaArt = {
  beyond: '#5b4c85',
  grounds: {
    '.': { fill: '#8fd67a', rim: '#6bb85e' },
    ',': { fill: '#f0d98a', rim: '#d9bc62' },
    '=': { fill: '#f4d596', rim: '#c99a5b' },
    _: { fill: '#d9a066', rim: '#8f5a2b' },
    '~': { fill: '#4cc7ff', rim: '#2b9be0' },
    '#': { fill: '#a99fc9', rim: '#5b4c85', face: '#7d70a8' },
  },
  props: {
    backWall: stone,
    birch: stone,
    builderStone: stone,
    column: stone,
    copperOak: stone,
    doorPost: stone,
    doorway: stone,
    eastFront: stone,
    fairyCourt: stone,
    gable: stone,
    gargoyle: stone,
    longGrass: stone,
    moonflowers: stone,
    mouseFeast: stone,
    mouseGate: stone,
    oak: stone,
    roseBush: stone,
    rubble: stone,
    sideWall: stone,
    sundial: stone,
    tallGrass: stone,
    tinyGap: stone,
    tower: stone,
    westFront: stone,
  },
}
