import type { ElementId, Stock } from './elements'
import { FURNITURE } from './furniture'
import type { FolkId } from './people'

export interface Trade {
  id: string
  person: FolkId
  needs: Stock
  gives: { element: ElementId; count: number } | { piece: string }
}

/**
 * What one of each costs. Every price is in things that grow and that nobody sells, so no chain of
 * trades comes back to where it began. No spell needs them either, so shopping never costs a spell.
 */
const PRICES: [FolkId, ElementId, Stock][] = [
  ['foodSeller', 'apple', { tulip: 1 }],
  ['foodSeller', 'carrot', { corn: 1 }],
  ['foodSeller', 'dragonFruit', { sunflower: 2, cactus: 1 }],
  ['smith', 'iron', { ore: 2 }],
  ['smith', 'glass', { sand: 2 }],
  ['smith', 'leather', { cactus: 2 }],
  ['fruiterer', 'orange', { sunflower: 1 }],
  ['fruiterer', 'lemon', { tulip: 1 }],
  ['fruiterer', 'melon', { beans: 2 }],
  ['fruiterer', 'coconut', { dryGrass: 2 }],
  ['beekeeper', 'honey', { tulip: 1, rose: 1 }],
  ['spicer', 'chilli', { cactus: 1 }],
  ['spicer', 'peanuts', { beans: 1 }],
  ['baker', 'bread', { corn: 3 }],
  ['cook', 'soup', { onion: 2, beans: 1 }],
  ['teaBrewer', 'tea', { rose: 1, bubbles: 1 }],
  ['curator', 'lightning', { cloudWool: 2, feather: 2 }],
  ['curator', 'cocoon', { moonshadow: 2, tinyBerry: 1 }],
  ['curator', 'stardust', { moonshadow: 1, feather: 2 }],
]

export const TRADES: readonly Trade[] = [
  ...PRICES.map(([person, element, needs]) => ({ id: element, person, needs, gives: { element, count: 1 } })),
  ...Object.entries(FURNITURE)
    .filter(([, { price }]) => Object.keys(price).length > 0)
    .map(([piece, { price, isRare }]): Trade => ({
      id: `piece/${piece}`,
      person: isRare ? 'curator' : 'carpenter',
      needs: price,
      gives: { piece },
    })),
]

/** The curator's wares on any one night. */
export const MARVELS = { elements: 1, pieces: 2 }

/** The pet stall's offers, which take turns by the night. None is worth more than a pet costs to make or tame. */
export const PET_OFFERS: Record<'elements' | 'rare', readonly Stock[]> = {
  elements: [
    { honey: 1, orange: 2 },
    { melon: 1, peanuts: 2 },
    { coconut: 1, lemon: 2 },
  ],
  rare: [{ lightning: 1 }, { cocoon: 1 }, { stardust: 1 }],
}
