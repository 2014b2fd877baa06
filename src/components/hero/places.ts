/** Every page of a hero's, by the last part of its path. Its name is under `places` in the words. */
export const PLACE_PICTURES = { portal: 'scroll', goods: 'backpack', home: 'house' } as const

export type Place = keyof typeof PLACE_PICTURES

export const PLACES = Object.keys(PLACE_PICTURES) as Place[]
