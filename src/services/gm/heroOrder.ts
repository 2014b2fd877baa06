import { activeHeroes, allHeroes } from '../hero/roster'
import { type Action, done, put, refuse } from '../outcome'

/**
 * Swaps a hero with the next one who isn't archived. All are numbered afresh, since two devices can
 * give two new heroes the same place. The order of turns is each quest's own, and doesn't change.
 */
export const moveHero: Action<{ heroId: string; by: -1 | 1 }> = (state, { heroId, by }) => {
  const active = activeHeroes(state)
  const place = active.findIndex(({ id }) => id === heroId)
  const [hero, neighbour] = [active[place], active[place + by]]
  if (!hero) return refuse('no-such-hero')
  if (!neighbour) return done()
  return done(
    allHeroes(state)
      .map((each) => (each === hero ? neighbour : each === neighbour ? hero : each))
      .flatMap((each, index) => (each.order === index + 1 ? [] : [put({ ...each, order: index + 1 })])),
  )
}
