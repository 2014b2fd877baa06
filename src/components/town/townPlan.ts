import type { Ornament } from '@/components/art/town/ornaments'
import type { TownPlace } from '@/components/hero/places'

/** Where a thing's foot is, in percent of the map, and its size beside a building's. */
export type Plot = readonly [x: number, y: number, scale: number]

export interface TownPlan {
  /** The most that a building takes of the map's width, and of its height, in percent. */
  unit: readonly [number, number]
  /** In reading order, which the keyboard follows. */
  places: Record<TownPlace, Plot>
  hero: Plot
  ornaments: [Ornament, ...Plot][]
  /** In a box of 100 × 100 that is stretched over the map. */
  roads: string
  square: readonly [x: number, y: number, rx: number, ry: number]
}

export const TALL_TOWN: TownPlan = {
  unit: [33, 26],
  places: {
    hotel: [17, 27, 1],
    bank: [50, 24, 1],
    hospital: [83, 27, 1],
    shop: [14, 60, 0.92],
    crier: [60, 59, 0.72],
    stall: [86, 60, 0.9],
    home: [17, 93, 1],
    wallet: [50, 95, 0.92],
    badges: [83, 93, 1],
  },
  hero: [38, 62, 0.62],
  ornaments: [
    ['apple', 1, 41, 0.42],
    ['blossom', 99, 41, 0.42],
    ['fountain', 48, 45, 0.56],
    ['lamp', 29, 44, 0.42],
    ['lamp', 71, 43, 0.42],
    ['blossom', 34, 79, 0.42],
    ['apple', 67, 79, 0.42],
  ],
  roads:
    'M17 27Q17 35 34 35H66Q83 35 83 27M50 24V98M-20 66Q14 60 50 62T120 66M17 93Q17 99 34 99H66Q83 99 83 93M50 98V130',
  square: [50, 53, 27, 14],
}

export const WIDE_TOWN: TownPlan = {
  unit: [19, 39],
  places: {
    hotel: [10, 44, 1],
    hospital: [30, 38, 1],
    bank: [50, 35, 1],
    badges: [70, 38, 1],
    wallet: [90, 44, 0.92],
    home: [10, 91, 1],
    shop: [29.5, 93, 1],
    crier: [68.5, 91, 0.8],
    stall: [88, 91, 1.05],
  },
  hero: [49, 92, 0.66],
  ornaments: [
    ['apple', 20, 33, 0.46],
    ['blossom', 80.5, 33, 0.46],
    ['bush', 40, 36, 0.3],
    ['bush', 60, 36, 0.3],
    ['fountain', 50, 66, 0.66],
    ['lamp', 39.5, 62, 0.46],
    ['lamp', 60.5, 62, 0.46],
    ['blossom', 19.5, 75, 0.42],
    ['pond', 78.5, 65, 0.44],
  ],
  roads:
    'M-20 58Q10 54 30 50T70 50T120 58M10 44V54M30 38V50M50 35V130M70 38V50M90 44V53M-20 94Q10 98 50 96T120 94',
  square: [50, 72, 13, 22],
}
