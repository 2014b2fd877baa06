import type { AreaId } from '@/model/vale/terms'
import type { PackItem } from '../pack'
import type { PictureId } from '../pictures'

export interface Element {
  /** Its number in King Wen's order of the I Ching. */
  hexagram: number
  picture: PictureId
  /** The areas that have a patch of it. Any other element is bought or made. */
  grows?: AreaId[]
  /** Its patches show only at night, or lie where only the shrunk can go. */
  only?: 'night' | 'shrunk'
  /** It is this food in the hero's pack, wherever it came from. */
  food?: PackItem
}

const TABLE = {
  stardust: { hexagram: 1, picture: 'sparkles', grows: ['pass'], only: 'night' },
  mushroom: { hexagram: 2, picture: 'mushroom', grows: ['village', 'farHop'], food: 'Mushroom' },
  sprout: { hexagram: 3, picture: 'seedling', grows: ['home'] },
  bubbles: { hexagram: 4, picture: 'bubbles', grows: ['farHop'] },
  egg: { hexagram: 5, picture: 'egg', grows: ['village'] },
  cactus: { hexagram: 6, picture: 'cactus', grows: ['badlands'] },
  chestnut: { hexagram: 7, picture: 'chestnut', grows: ['village'] },
  mud: { hexagram: 8, picture: 'mud', grows: ['village', 'farHop'] },
  cloudWool: { hexagram: 9, picture: 'cloud', grows: ['pass'] },
  dryGrass: { hexagram: 10, picture: 'sheaf-of-rice', grows: ['ruin', 'badlands'] },
  olive: { hexagram: 11, picture: 'olive', grows: ['ruin'] },
  ice: { hexagram: 12, picture: 'ice', grows: ['pass'] },
  bread: { hexagram: 13, picture: 'bread' },
  sunflower: { hexagram: 14, picture: 'sunflower', grows: ['home'] },
  clover: { hexagram: 15, picture: 'shamrock', grows: ['village'] },
  chilli: { hexagram: 16, picture: 'hot-pepper' },
  thread: { hexagram: 17, picture: 'thread' },
  slimeMould: { hexagram: 18, picture: 'slime-mould', grows: ['farHop'] },
  tulip: { hexagram: 19, picture: 'tulip', grows: ['village'] },
  carrot: { hexagram: 20, picture: 'carrot', grows: ['home'], food: 'Carrot' },
  peanuts: { hexagram: 21, picture: 'peanuts' },
  rose: { hexagram: 22, picture: 'rose', grows: ['ruin'] },
  fallenLeaf: { hexagram: 23, picture: 'fallen-leaf', grows: ['ruin', 'village'] },
  onion: { hexagram: 24, picture: 'onion', grows: ['home'] },
  daisy: { hexagram: 25, picture: 'blossom', grows: ['village'] },
  rope: { hexagram: 26, picture: 'knot' },
  apple: { hexagram: 27, picture: 'red-apple', grows: ['village'], food: 'Apple' },
  timber: { hexagram: 28, picture: 'wood', grows: ['village', 'ruin'] },
  water: { hexagram: 29, picture: 'droplet', grows: ['village', 'farHop'] },
  ember: { hexagram: 30, picture: 'fire', grows: ['badlands'] },
  lodestone: { hexagram: 31, picture: 'magnet', grows: ['badlands'] },
  pineSprig: { hexagram: 32, picture: 'evergreen-tree', grows: ['pass'] },
  shell: { hexagram: 33, picture: 'spiral-shell', grows: ['farHop'] },
  iron: { hexagram: 34, picture: 'nut-and-bolt' },
  orange: { hexagram: 35, picture: 'tangerine' },
  moonshadow: { hexagram: 36, picture: 'new-moon', grows: ['ruin'], only: 'night' },
  honey: { hexagram: 37, picture: 'honey-pot' },
  lemon: { hexagram: 38, picture: 'lemon' },
  stone: { hexagram: 39, picture: 'rock', grows: ['pass', 'badlands'] },
  rain: { hexagram: 40, picture: 'cloud-with-rain' },
  salt: { hexagram: 41, picture: 'salt', grows: ['badlands'] },
  beans: { hexagram: 42, picture: 'beans', grows: ['home'] },
  fizzPowder: { hexagram: 43, picture: 'firecracker' },
  melon: { hexagram: 44, picture: 'melon' },
  grapes: { hexagram: 45, picture: 'grapes', grows: ['ruin'] },
  corn: { hexagram: 46, picture: 'ear-of-corn', grows: ['home'] },
  sand: { hexagram: 47, picture: 'sand', grows: ['badlands'] },
  pitcher: { hexagram: 48, picture: 'amphora' },
  leather: { hexagram: 49, picture: 'leather' },
  soup: { hexagram: 50, picture: 'pot-of-food' },
  lightning: { hexagram: 51, picture: 'high-voltage' },
  ore: { hexagram: 52, picture: 'ore', grows: ['badlands'] },
  feather: { hexagram: 53, picture: 'feather', grows: ['pass'] },
  ribbon: { hexagram: 54, picture: 'ribbon' },
  dragonFruit: { hexagram: 55, picture: 'dragon-fruit', food: 'Dragon Fruit' },
  coconut: { hexagram: 56, picture: 'coconut' },
  breeze: { hexagram: 57, picture: 'leaf-fluttering-in-wind', grows: ['pass'] },
  lotus: { hexagram: 58, picture: 'lotus', grows: ['farHop'] },
  mistWisp: { hexagram: 59, picture: 'fog', grows: ['pass'] },
  reed: { hexagram: 60, picture: 'reed', grows: ['farHop'] },
  glass: { hexagram: 61, picture: 'crystal-ball' },
  tinyBerry: { hexagram: 62, picture: 'blueberries', grows: ['ruin'], only: 'shrunk' },
  tea: { hexagram: 63, picture: 'teacup-without-handle' },
  cocoon: { hexagram: 64, picture: 'cocoon' },
} satisfies Record<string, Element>

export type ElementId = keyof typeof TABLE
export const ELEMENTS: Record<ElementId, Element> = TABLE
export const ELEMENT_IDS = Object.keys(TABLE) as ElementId[]

export const isElement = (id: string): id is ElementId => Object.hasOwn(TABLE, id)

/** How many there are of each element. One that has run out has no key. */
export type Stock = Partial<Record<ElementId, number>>
