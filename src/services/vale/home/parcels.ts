import { AREA_IDS, type AreaId } from '@/model/vale/terms'
import { chanceOf } from '../../hash'
import { memoLast } from '../../memo'
import { type Creation, type Game, markOf } from '../game'
import { middleOf } from '../map/grid'
import type { Thing } from '../scene'

type Seeker = Pick<Game, 'vale' | 'moment'>

/** The Night Market is shut by day, and a child shouldn't have to wait for their own drawing. */
const PARCEL_AREAS = AREA_IDS.filter((area) => area !== 'market')

function oneOf<Item>(items: readonly Item[], ...facts: string[]): Item | undefined {
  return items[Math.floor(chanceOf(...facts) * items.length)]
}

export const parcelMark = (creationId: string): string => `parcel/${creationId}`

/** Null once this hero has opened it. */
export function whereIsParcel({ vale, moment }: Seeker, { id }: Pick<Creation, 'id'>): AreaId | null {
  return markOf(vale, parcelMark(id)) ? null : (oneOf(PARCEL_AREAS, moment.seed, 'parcel', id) ?? null)
}

/** Each has a nook of its own, so none ever moves. One whose nook is taken appears when that is cleared. */
export const parcelsIn = memoLast(
  ({ vale, area, creations, moment }: Seeker & Pick<Game, 'area' | 'creations'>) => [
    vale,
    area,
    creations,
    moment.seed,
  ],
  (game): Thing[] => {
    const here = game.creations.filter((creation) => whereIsParcel(game, creation) === game.area.id)
    const nooks = here.map(({ id }) => oneOf(game.area.nooks, game.moment.seed, 'nook', id))
    return here.flatMap((creation, index): Thing[] => {
      const nook = nooks[index]
      if (!nook || nooks.indexOf(nook) < index) return []
      return [{ kind: 'parcel', id: parcelMark(creation.id), ...middleOf(nook), creation }]
    })
  },
)
