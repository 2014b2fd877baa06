/** The Vale's fixed names. Ids are saved in families' records, so they are never renamed. */

export const AREA_IDS = ['village', 'home', 'badlands', 'pass', 'farHop', 'ruin', 'market'] as const
export type AreaId = (typeof AREA_IDS)[number]

export const SPELL_IDS = [
  'makeLife',
  'makeFrog',
  'tame',
  'sack',
  'invisibility',
  'snailImmunity',
  'shrink',
  'goggles',
  'bomb',
  'table',
  'chair',
  'chest',
] as const
export type SpellId = (typeof SPELL_IDS)[number]

/** Spells that last a while. */
export const CHARMS = ['invisibility', 'snailImmunity', 'shrink'] as const
export type Charm = (typeof CHARMS)[number]

export const PET_PLACES = ['following', 'home', 'stall'] as const
export type PetPlace = (typeof PET_PLACES)[number]

/** Quarter turns clockwise. At 0 a piece faces the viewer. */
export const TURNS = [0, 1, 2, 3] as const
export type QuarterTurns = (typeof TURNS)[number]

export const DRAWING_SORTS = ['item', 'furniture'] as const
export type DrawingSort = (typeof DRAWING_SORTS)[number]

/** A drawing is this many pixels each way. */
export const DRAWING_SIZE = 16

export const USUAL_DUSK = '17:00'
export const USUAL_DAWN = '07:00'

/** These keep what a device tells the others small: the players in a game of tag, and each other list. */
export const MOST_PLAYERS = 11
export const MOST_TOLD = 5
