import { ELEMENT_IDS, type ElementId, ELEMENTS, type Stock } from '@/content/vale/elements'
import { chanceOf } from '../../hash'
import { line } from '../../lines'
import { type Game, markOf, raiseMark, type Rule, say } from '../game'
import { addTo, entriesOf, gain } from './bag'

export const ELEMENTS_A_CLAIM = 3
export const MOST_CLAIMS_AT_ONCE = 10

/** The smith works only by day, and many children play only after dusk. */
const SMITHS_WARES: ElementId[] = ['iron', 'glass', 'leather']

/** No food, which heals, and nothing rare. */
export const DOORSTEP_DECK = ELEMENT_IDS.filter((id) => {
  const { grows, only, food } = ELEMENTS[id]
  return (grows && !only && !food) || SMITHS_WARES.includes(id)
})

/** The deck is dealt right through before it is shuffled again, so bad luck is bounded. */
function cardAt(seed: string, ordinal: number): ElementId | undefined {
  const shuffle = Math.floor(ordinal / DOORSTEP_DECK.length)
  const cards = DOORSTEP_DECK.map((id) => ({ id, rank: chanceOf(seed, 'doorstep', shuffle, id) }))
  return cards.sort((one, other) => one.rank - other.rank)[ordinal % cards.length]?.id
}

type Facts = Pick<Game, 'vale' | 'paidClaims'>

/**
 * The claims that one armful is for. Years of claims from before the first armful are not owed. After
 * it, all of them wait, so that staying away costs nothing. The mark never falls, so none pays twice.
 */
function armfulOf({ vale, paidClaims }: Facts): { first: number; claims: number } {
  const first = markOf(vale, 'collected') || Math.max(0, paidClaims - MOST_CLAIMS_AT_ONCE)
  return { first, claims: Math.max(0, Math.min(MOST_CLAIMS_AT_ONCE, paidClaims - first)) }
}

/** How many elements the hero would pick up. */
export const doorstepCount = (game: Facts): number => armfulOf(game).claims * ELEMENTS_A_CLAIM

export const collect: Rule<{ type: 'collect' }> = {
  options: ({ area }) => (area.id === 'home' ? [{ type: 'collect' }] : []),
  whyNot(game) {
    if (game.area.id !== 'home') return line('valeGoods.doorstep.atHome')
    return doorstepCount(game) > 0 ? null : line('valeGoods.doorstep.empty')
  },
  play(turn) {
    const { first, claims } = armfulOf(turn)
    const n = doorstepCount(turn)
    const parcel: Stock = {}
    for (let card = 0; card < n; card++) {
      const element = cardAt(turn.moment.seed, first * ELEMENTS_A_CLAIM + card)
      if (element) addTo(parcel, element, 1)
    }
    for (const [element, count] of entriesOf(parcel)) gain(turn, element, count)
    raiseMark(turn, 'collected', first + claims)
    say(turn, 'valeGoods.doorstep.got', { n })
    if (doorstepCount(turn) > 0) say(turn, 'valeGoods.doorstep.more')
  },
}
