import type { Stock } from './elements'

export interface Furniture {
  /** In squares, before turning. */
  size: readonly [width: number, depth: number]
  /** It lies on the ground, under heroes and standing pieces. */
  isFlat?: boolean
  /** It stands, but can be walked through. */
  isSoft?: boolean
  /** Empty for one that nobody sells. Nobody buys a piece back, so none is a way to make elements. */
  price: Stock
  /** Only the Night Market's big stall has it. */
  isRare?: boolean
}

/** Ids are saved in families' records, so they are never renamed. */
const TABLE = {
  table: { size: [2, 1], price: { timber: 4, chestnut: 2 } },
  chair: { size: [1, 1], price: { timber: 2, fallenLeaf: 2 } },
  chest: { size: [1, 1], price: { timber: 3, iron: 1 } },
  toadstool: { size: [1, 1], price: { mushroom: 2, clover: 1 } },
  toyBox: { size: [1, 1], price: { timber: 2, chestnut: 2, corn: 1 } },
  petBed: { size: [1, 1], price: { dryGrass: 2, ribbon: 1 } },
  bed: { size: [1, 2], price: { timber: 3, feather: 2, beans: 2 } },
  sofa: { size: [2, 1], price: { cloudWool: 2, leather: 1, thread: 1 } },
  bookshelf: { size: [2, 1], price: { timber: 4, reed: 2 } },
  lamp: { size: [1, 1], price: { glass: 1, ember: 1, lemon: 1 } },
  teaTable: { size: [1, 1], price: { tea: 1, pitcher: 1, honey: 1, soup: 1 } },
  swing: { size: [2, 1], price: { timber: 3, rope: 2, breeze: 1 } },
  snowman: { size: [1, 1], price: { ice: 3, carrot: 1, pineSprig: 1 } },
  rug: { size: [3, 2], isFlat: true, price: { thread: 1, grapes: 2, onion: 1 } },
  picnic: { size: [2, 2], isFlat: true, price: { bread: 1, melon: 1, egg: 2, peanuts: 1 } },
  sandpit: { size: [2, 2], isFlat: true, price: { sand: 3, shell: 2, coconut: 1 } },

  path: { size: [1, 1], isFlat: true, price: { mud: 1, clover: 1 } },
  fence: { size: [1, 1], price: { timber: 1, daisy: 1 } },
  arch: { size: [1, 1], isSoft: true, price: { timber: 2, rose: 2, sprout: 1 } },
  wall: { size: [1, 1], price: { mud: 1, stone: 1 } },
  windowWall: { size: [1, 1], price: { mud: 1, stone: 1, glass: 1 } },
  flowerBed: { size: [2, 1], price: { tulip: 2, daisy: 2, sunflower: 1 } },
  pond: { size: [2, 2], price: { water: 4, lotus: 1, bubbles: 1 } },

  telescope: { size: [1, 1], isRare: true, price: { glass: 2, lodestone: 2, moonshadow: 1, stardust: 1 } },
  fountain: { size: [2, 2], isRare: true, price: { pitcher: 1, rain: 2, salt: 2 } },
  cloudBed: { size: [2, 1], isRare: true, price: { cloudWool: 4, mistWisp: 2, cocoon: 1 } },
  lanternTree: { size: [1, 1], isRare: true, price: { orange: 2, olive: 2, tinyBerry: 1, dragonFruit: 1 } },
  rocket: { size: [1, 1], isRare: true, price: { fizzPowder: 1, chilli: 2, lightning: 1 } },

  fairyThrone: { size: [1, 1], price: {} },
  goggleStand: { size: [1, 1], price: {} },
} satisfies Record<string, Furniture>

export type FurnitureId = keyof typeof TABLE
export const FURNITURE: Record<string, Furniture> = TABLE
export const FURNITURE_IDS = Object.keys(TABLE) as FurnitureId[]

export const isFurniture = (id: string): id is FurnitureId => Object.hasOwn(TABLE, id)
