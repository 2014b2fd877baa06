import type { Row } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import { memoLast } from '../../memo'
import type { Creation } from '../game'

/** Oldest first. */
export const approvedReviews = (state: FamilyState): Row<'valeReview'>[] =>
  [...state.valeReview.values()]
    .filter(({ answer }) => answer === 'approved')
    .sort((a, b) => a.sentAt - b.sentAt || (a.id < b.id ? -1 : 1))

/** As the Game Master saw them. Nothing that the artist does afterwards changes one. */
export const creationsOf = memoLast(
  (state: FamilyState) => [state.valeReview, state.hero],
  (state): Creation[] =>
    approvedReviews(state).map(({ id, name, sort, pixels, heroId }) => {
      return { id, name, sort, pixels, artist: state.hero.get(heroId)?.name ?? '' }
    }),
)
