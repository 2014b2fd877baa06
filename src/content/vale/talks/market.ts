import type { PersonId } from '../people'
import { did, type Script, wares } from './topic'

export const MARKET_TALKS = {
  fruiterer: {
    hello: { traded: did('traded') },
    topics: [
      wares('tangerine'),
      { id: 'joke', picture: 'lemon', variants: { lemon: { holds: { lemon: 1 } } } },
    ],
  },
  cook: {
    hello: { pets: 'has-pet' },
    topics: [wares('pot-of-food'), { id: 'recipe', picture: 'ladle', variants: { mixed: did('mixed') } }],
  },
  beekeeper: {
    hello: { honey: { holds: { honey: 1 } } },
    topics: [wares('honey-pot'), { id: 'bees', picture: 'tulip', variants: { shrunk: did('cast/shrink') } }],
  },
  spicer: {
    hello: { chilli: { holds: { chilli: 1 } } },
    topics: [
      wares('hot-pepper'),
      { id: 'hot', picture: 'fire', variants: { been: did('visited/badlands') } },
    ],
  },
  baker: {
    hello: { bread: { holds: { bread: 1 } } },
    topics: [
      wares('bread'),
      { id: 'crumbs', picture: 'mouse', variants: { found: did('found/fairyCourt') } },
    ],
  },
  teaBrewer: {
    hello: { chores: did('collected') },
    topics: [
      wares('teacup-without-handle'),
      { id: 'leaves', picture: 'teapot', variants: { been: did('visited/pass') } },
    ],
  },
  petKeeper: {
    hello: { pets: 'has-pet' },
    topics: [
      { id: 'pets', picture: 'paw-prints', opens: 'pets' },
      { id: 'care', picture: 'pet-bowl', variants: { sack: did('cast/sack') } },
    ],
  },
  curator: {
    hello: { found: did('found/fairyCourt'), traded: did('traded') },
    topics: [
      wares('crystal-ball'),
      { id: 'whence', picture: 'milky-way', variants: { goggles: did('goggles') } },
    ],
  },
} satisfies Partial<Record<PersonId, Script>>
