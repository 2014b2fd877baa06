import { flat, line, oval } from '@/components/art/shapes'
import { drawBuilding } from '@/components/art/town/buildings'
import { ORNAMENTS } from '@/components/art/town/ornaments'
import { at, ORANGE } from '@/components/art/town/parts'
import type { TownDoor } from '@/components/hero/places'
import { VILLAGE } from '@/content/vale/areas/village'
import type { AreaArt, PropArt } from '../../art/areaArt'
import { fromTown, glow, picture, shadow, standing } from '../../art/scenery/drawing'
import { FITTINGS } from '../../art/scenery/fittings'
import { HEDGE, LANE, LAWN, WATER } from '../../art/scenery/grounds'
import { leafyTree, PLANTS } from '../../art/scenery/plants'
import { BAZAAR } from './artBazaar'
import { FINDS, YARD } from './artYard'

const building =
  (place: TownDoor): PropArt =>
  ({ isLit }) =>
    fromTown(drawBuilding(place, isLit), 1, { lights: [glow(0, -50, 125)] })

/** In the town the Crier stands to the left of his board. Here it stands alone, so it moves to the middle. */
const crier: PropArt = ({ isLit }) =>
  standing(116, 152, [shadow(52), ...at(-151, -192, 1, drawBuilding('crier', isLit).slice(1))], {
    pictures: [
      picture('megaphone', -22, -88, 36),
      picture('bell', 18, -59, 26),
      picture('scroll', -18, -57, 22),
    ],
    lights: [glow(0, -60, 90)],
  })

export const ART: AreaArt = {
  beyond: '#23874a',
  grounds: {
    '.': LAWN,
    ',': {
      fill: '#6acb68',
      rim: '#5cc063',
      density: 0.8,
      strewn: [
        [line('M-8 5l-4-11M0 5v-15M8 5l4-11', 3, '#45a854')],
        [flat(oval(-5, 0, 5, 3) + oval(7, 5, 4, 2.5), ORANGE)],
      ],
    },
    '=': LANE,
    _: { fill: '#ffe6d2', rim: '#e0ad98', pattern: 'cobbles' },
    '~': WATER,
    '#': HEDGE,
  },
  props: {
    ...PLANTS,
    ...FITTINGS,
    ...BAZAAR,
    ...YARD,
    ...FINDS,
    ...Object.fromEntries(VILLAGE.doors.map(({ to }) => [to, building(to as TownDoor)])),
    crier,
    fountain: () => fromTown(ORNAMENTS.fountain(), 0.85, { lights: [glow(0, -10, 210, '#dff3ff')] }),
    apple: () => fromTown(ORNAMENTS.apple(), 0.8),
    chestnut: () => standing(128, 142, leafyTree('#ffab45', '#dd6a1e')),
  },
  motes: { day: 'petals', night: 'fireflies' },
}
