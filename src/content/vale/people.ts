/** Those who can be talked to. Each works at the mark of their own name. */
export const FOLK = [
  'carpenter',
  'foodSeller',
  'smith',
  'guide',
  'ranger',
  'goggleMaker',
  'pondWitch',
  'scholar',
  'fruiterer',
  'cook',
  'beekeeper',
  'spicer',
  'baker',
  'teaBrewer',
  'petKeeper',
  'curator',
] as const

/** They play on the Village green, and anyone may ask them for a game of tag. */
export const CHILDREN = ['pip', 'moss', 'wren'] as const

/** The roaming cast, who never stop for a hero. */
export const TRAVELLERS = [
  'postie',
  'miner',
  'shepherd',
  'painter',
  'lamplighter',
  'minstrel',
  'mapper',
] as const

export type FolkId = (typeof FOLK)[number]
export type ChildId = (typeof CHILDREN)[number]
export type TravellerId = (typeof TRAVELLERS)[number]
export type PersonId = FolkId | ChildId | TravellerId
