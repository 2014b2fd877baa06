/** The ids that floors may name. Saves hold them, so add to a list but never rename. */

export const LARGE_TOOLS = ['rope', 'plank', 'pole', 'shovel', 'pail', 'net', 'umbrella', 'blanket'] as const
export const SMALL_TOOLS = [
  'lock-pick',
  'chalk',
  'magnet',
  'candle',
  'hand-mirror',
  'string',
  'bell',
] as const
export const SUPPLIES = ['ration', 'bottle', 'scraps'] as const
export const HERBS = ['sunmint', 'mossbell', 'pepperleaf', 'dewcap', 'snoozewort', 'starroot'] as const

export const NAMED_ITEMS = [...LARGE_TOOLS, ...SMALL_TOOLS, ...SUPPLIES, ...HERBS] as const

/** Each is a 2D6 table. `runes` is for floor 3 and below, and `hoard` for bosses and the rarest rooms. */
export const TREASURES = [
  'junk',
  'purse',
  'supplies',
  'tools',
  'toys',
  'herbs',
  'trinkets',
  'potions',
  'scrolls',
  'armour',
  'runes',
  'hoard',
] as const
export type TreasureId = (typeof TREASURES)[number]

export const SPIRITS = ['badger', 'otter', 'moth', 'tortoise', 'magpie', 'hare'] as const
export type SpiritId = (typeof SPIRITS)[number]

/** One for each floor, in order. */
export const TWISTS = [
  'second-wind',
  'slippery',
  'regrowth',
  'hush',
  'wound-up',
  'stiff',
  'mirrored',
  'sweltering',
  'tailwind',
  'last-stand',
] as const
export type TwistId = (typeof TWISTS)[number]
