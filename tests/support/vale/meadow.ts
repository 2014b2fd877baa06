import type { Area } from '@/content/vale/area'
import type { Game, Pet } from '@/services/vale/game'
import type { Move } from '@/services/vale/moves'
import { whyNot } from '@/services/vale/play'

/** One of each thing that can be picked, found or tamed. The last square is for the shrunk. */
export const MEADOW: Area = {
  id: 'farHop',
  map: ['....o:'],
  props: [],
  portals: [],
  doors: [],
  marks: {},
  patches: [
    { id: 'mud', element: 'mud', at: [0, 0] },
    { id: 'apples', element: 'apple', at: [1, 0], count: 3 },
    { id: 'stars', element: 'stardust', at: [2, 0] },
    { id: 'berries', element: 'tinyBerry', at: [5, 0] },
  ],
  finds: [
    { id: 'box', art: 'box', at: [3, 0], gives: { mud: 2 }, teaches: 'invisibility' },
    { id: 'throne', art: 'box', at: [5, 0], piece: 'fairyThrone' },
  ],
  animals: [
    { id: 'billy', species: 'goat', stops: [[0, 0]] },
    { id: 'hoppy', species: 'hare', stops: [[1, 0]] },
  ],
  snails: [],
  nooks: [],
}

export const aPet = (id: string, rest: Partial<Pet> = {}): Pet => ({
  id,
  species: 'familiar',
  name: id,
  since: 0,
  place: 'following',
  sack: null,
  price: null,
  ...rest,
})

/** The key of the words that refuse a move, without the name of their file. */
export const refusalOf = (game: Game, move: Move): string | undefined =>
  whyNot(game, move)?.key.replace(/^\w+\./, '')
