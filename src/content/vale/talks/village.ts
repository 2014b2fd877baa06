import type { PersonId } from '../people'
import { did, lesson, type Script, type Topic, wares } from './topic'

const TIMBER = 3
const ORE = 2

/** Any of the children will teach it, and any will play. */
const PLAY: Topic[] = [
  { id: 'tag', picture: 'person-running', opens: 'tag' },
  lesson('snail', 'snailImmunity'),
]

export const VILLAGE_TALKS = {
  carpenter: {
    hello: { night: 'night', placed: did('placed') },
    topics: [
      {
        id: 'errand',
        picture: 'wood',
        unless: did('errand/carpenter'),
        count: TIMBER,
        raises: ['errand/carpenter', 1],
        isNews: true,
      },
      {
        id: 'deliver',
        picture: 'toy-box',
        when: did('errand/carpenter'),
        unless: did('errand/carpenter', 2),
        needs: { timber: TIMBER },
        gives: { piece: 'chest' },
        raises: ['errand/carpenter', 2],
        isNews: true,
      },
      lesson('hammer', 'table', 'chair', 'chest'),
      { ...wares('couch-and-lamp'), at: 'village' },
      { id: 'shut', picture: 'couch-and-lamp', at: 'home' },
      { id: 'house', picture: 'house', variants: { placed: did('placed') } },
      { id: 'porch', picture: 'crescent-moon', at: 'home', variants: { pets: 'has-pet' } },
    ],
  },
  foodSeller: {
    hello: { goggles: did('goggles'), ate: did('ate') },
    topics: [
      wares('red-apple'),
      { id: 'carrots', picture: 'carrot', variants: { goggles: did('goggles') } },
      { id: 'sleep', picture: 'zzz', variants: { market: did('visited/market') } },
    ],
  },
  smith: {
    hello: { done: did('errand/smith', 2) },
    topics: [
      lesson('sack', 'sack'),
      {
        id: 'errand',
        picture: 'ore',
        unless: did('errand/smith'),
        count: ORE,
        raises: ['errand/smith', 1],
        isNews: true,
      },
      {
        id: 'deliver',
        picture: 'bomb',
        when: did('errand/smith'),
        unless: did('errand/smith', 2),
        needs: { ore: ORE },
        teaches: ['bomb'],
        raises: ['errand/smith', 2],
        isNews: true,
      },
      wares('nut-and-bolt'),
      { id: 'leather', picture: 'leather', variants: { sack: did('cast/sack') } },
    ],
  },
  guide: {
    hello: { night: 'night', pets: 'has-pet' },
    topics: [
      lesson('familiar', 'makeLife'),
      { id: 'find', picture: 'magnifying-glass-tilted-left', opens: 'elements' },
      { id: 'teachers', picture: 'spell-book', opens: 'teachers' },
      { id: 'market', picture: 'lantern', variants: { night: 'night' } },
    ],
  },
  pip: {
    hello: { night: 'night', played: did('tag') },
    topics: [...PLAY, { id: 'fast', picture: 'running-shoe', variants: { played: did('tag') } }],
  },
  moss: {
    hello: { night: 'night', pets: 'has-pet' },
    topics: [
      ...PLAY,
      { id: 'snails', picture: 'spiral-shell', variants: { immune: { knows: 'snailImmunity' } } },
    ],
  },
  wren: {
    hello: { night: 'night', played: did('tag') },
    topics: [...PLAY, { id: 'secret', picture: 'old-key', variants: { known: { knows: 'invisibility' } } }],
  },
} satisfies Partial<Record<PersonId, Script>>
