export interface PackRule {
  /** Names its words and, unless `picture` says otherwise, its picture. */
  id: string
  type: 'potion' | 'food' | 'ammo'
  hp: number
  mp: number
  picture?: string
}

/** All that a pack can hold, by the name that is saved. */
export const PACK_ITEMS = {
  'Health Potion': { id: 'health-potion', type: 'potion', hp: 50, mp: 0 },
  'Mana Potion': { id: 'mana-potion', type: 'potion', hp: 0, mp: 25 },
  'Potion of Vigor': { id: 'potion-of-vigor', type: 'potion', hp: 30, mp: 15 },
  'Spring Water': { id: 'spring-water', type: 'potion', hp: 10, mp: 0 },
  'Silver Water': { id: 'silver-water', type: 'potion', hp: 0, mp: 10 },
  Carrot: { id: 'carrot', type: 'food', hp: 5, mp: 0 },
  Apple: { id: 'apple', type: 'food', hp: 10, mp: 0, picture: 'red-apple' },
  Mushroom: { id: 'mushroom', type: 'food', hp: 3, mp: 0 },
  'Dragon Fruit': { id: 'dragon-fruit', type: 'food', hp: 20, mp: 0 },
  Sandwich: { id: 'sandwich', type: 'food', hp: 20, mp: 0 },
  Bomb: { id: 'bomb', type: 'ammo', hp: 0, mp: 0 },
} as const satisfies Record<string, PackRule>

export type PackItem = keyof typeof PACK_ITEMS

export const PACK_NAMES = Object.keys(PACK_ITEMS) as PackItem[]

export function pictureOfItem(name: PackItem): string {
  const rule: PackRule = PACK_ITEMS[name]
  return rule.picture ?? rule.id
}
