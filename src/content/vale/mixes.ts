import type { ElementId, Stock } from './elements'

export interface Mix {
  needs: Stock
  count: number
}

/** By the element that each makes. Anyone can mix these at the spell table. */
export const MIXES: Partial<Record<ElementId, Mix>> = {
  rope: { needs: { dryGrass: 2, reed: 1 }, count: 1 },
  thread: { needs: { cloudWool: 1, cactus: 1 }, count: 1 },
  ribbon: { needs: { thread: 1, tulip: 1, rose: 1 }, count: 1 },
  pitcher: { needs: { mud: 2, sand: 1, ember: 1 }, count: 1 },
  rain: { needs: { cloudWool: 1, water: 1, feather: 1 }, count: 1 },
  fizzPowder: { needs: { salt: 1, bubbles: 1, ember: 1 }, count: 1 },
  bread: { needs: { corn: 2, sunflower: 1, water: 1 }, count: 1 },
  soup: { needs: { onion: 1, beans: 1, mushroom: 1, water: 1 }, count: 1 },
  tea: { needs: { pineSprig: 1, rain: 1, daisy: 1 }, count: 1 },
}
