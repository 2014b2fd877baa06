import type { ElementId } from '@/content/vale/elements'
import type { PersonId } from '@/content/vale/people'
import type { Spot } from '@/model/vale/rows'
import type { Charm, SpellId } from '@/model/vale/terms'

export type GoodsMove =
  /** Marks the area as visited. */
  | { type: 'arrive' }
  | { type: 'gather'; patch: string }
  /** Takes what paid claims have left on the doorstep. */
  | { type: 'collect' }
  | { type: 'search'; find: string }
  | { type: 'eat'; element: ElementId }
  /** `animal` is for Tame. */
  | { type: 'cast'; spell: SpellId; animal?: string }
  | { type: 'endCharm'; charm: Charm }
  | { type: 'mix'; makes: ElementId }
  /** Marks a game of tag as played. It gives nothing. */
  | { type: 'playedTag' }

export type PetMove =
  | { type: 'fitSack'; pet: string }
  /** With a count below 0, it is taken out. */
  | { type: 'stow'; pet: string; element: ElementId; count: number }
  | { type: 'call'; pet: string; place: 'following' | 'home' }
  | { type: 'namePet'; pet: string; name: string }

export type PeopleMove =
  /** A choice in a talk that changes something. */
  | { type: 'answer'; person: PersonId; choice: string }
  | { type: 'trade'; trade: string }
  | { type: 'leavePet'; pet: string; offer: 'elements' | 'rare' }
  | { type: 'buyBack'; pet: string }

export type HomeMove =
  /** With no spot, it is put away. */
  { type: 'place'; piece: string; spot: Spot | null } | { type: 'openParcel'; creation: string }

export type Move = GoodsMove | PetMove | PeopleMove | HomeMove
