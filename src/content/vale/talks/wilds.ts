import type { PersonId } from '../people'
import { did, lesson, type Script } from './topic'

/** To be eaten after the goggle maker has asked. */
export const CARROTS_TO_EAT = 3

const ASKED = did('goggles/asked')
const GOGGLES = did('goggles')

export const WILD_TALKS = {
  ranger: {
    hello: { night: 'night', tamed: did('cast/tame') },
    topics: [
      lesson('paw-prints', 'tame'),
      { id: 'shy', picture: 'hedgehog', variants: { known: { knows: 'invisibility' } } },
      { id: 'quick', picture: 'rabbit', variants: { known: { knows: 'snailImmunity' } } },
    ],
  },
  goggleMaker: {
    hello: { done: GOGGLES, fed: 'ate-carrots', waiting: ASKED, night: 'night' },
    topics: [
      { id: 'no', picture: 'fog', unless: ASKED, count: CARROTS_TO_EAT, startsCarrots: true, isNews: true },
      { id: 'yes', picture: 'telescope', unless: ASKED },
      {
        id: 'eaten',
        picture: 'goggles',
        when: 'ate-carrots',
        unless: GOGGLES,
        gives: 'goggles',
        teaches: ['goggles'],
        isNews: true,
      },
      {
        id: 'handOver',
        picture: 'open-hands',
        when: ASKED,
        unless: 'ate-carrots',
        count: CARROTS_TO_EAT,
        variants: { holding: { holds: { carrot: CARROTS_TO_EAT } } },
      },
      { id: 'carrots', picture: 'carrot', when: ASKED, unless: 'ate-carrots' },
      { id: 'mist', picture: 'cloud', when: GOGGLES, variants: { known: { knows: 'invisibility' } } },
      { id: 'sky', picture: 'sparkles', when: GOGGLES, variants: { night: 'night' } },
    ],
  },
  pondWitch: {
    hello: { night: 'night', frog: did('cast/makeFrog') },
    topics: [
      lesson('pond-frog', 'makeFrog'),
      { id: 'slime', picture: 'slime-mould', variants: { frog: did('cast/makeFrog') } },
      { id: 'song', picture: 'musical-notes', variants: { night: 'night' } },
    ],
  },
  scholar: {
    hello: { found: did('found/fairyCourt'), night: 'night' },
    topics: [
      lesson('mouse', 'shrink'),
      {
        id: 'secret',
        picture: 'old-key',
        variants: { found: did('found/fairyCourt'), known: { knows: 'shrink' } },
      },
      { id: 'roof', picture: 'classical-building', variants: { night: 'night' } },
    ],
  },
} satisfies Partial<Record<PersonId, Script>>
