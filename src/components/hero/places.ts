/** Every page of a hero's, by the last part of its path. Its name is under `places` in the words. */
export const PLACE_PICTURES = {
  portal: 'scroll',
  powers: 'spell-book',
  goods: 'backpack',
  wallet: 'money-bag',
  town: 'castle',
  home: 'house',
  hotel: 'hotel',
  hospital: 'hospital',
  shop: 'convenience-store',
  stall: 'wrapped-gift',
  bank: 'bank',
  crier: 'megaphone',
  badges: 'sports-medal',
  world: 'world-map',
} as const

export type Place = keyof typeof PLACE_PICTURES

/** The dock's five fixed entries. */
export const PLACES: Place[] = ['portal', 'powers', 'goods', 'wallet', 'town']

/** The places that the town's map leads to. Each has a way back to it. */
export const TOWN_PLACES = [
  'home',
  'hotel',
  'hospital',
  'shop',
  'stall',
  'bank',
  'wallet',
  'crier',
  'badges',
  'world',
] as const satisfies Place[]

export type TownPlace = (typeof TOWN_PLACES)[number]

/** The Depths and the Vale have screens of their own, with no dock. The town's well and its arch lead there. */
export type TownDoor = TownPlace | 'depths' | 'vale'

export const isInTown = (place: Place): boolean => TOWN_PLACES.some((each) => each === place)
