import type { Ornament } from '@/components/art/town/ornaments'
import type { TownDoor } from '@/components/hero/places'

/** Where a thing's foot is, in percent of the map, and its size beside a building's. */
export type Plot = readonly [x: number, y: number, scale: number]

export interface TownPlan {
  /** The most that a building takes of the map's width, and of its height, in percent. */
  unit: readonly [number, number]
  /** In reading order, which the keyboard follows. */
  places: Record<TownDoor, Plot>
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
    vale: [57, 48, 0.74],
    shop: [14, 60, 0.92],
    depths: [36, 69, 0.62],
    crier: [64, 69, 0.62],
    stall: [86, 60, 0.9],
    home: [12, 92, 0.8],
    wallet: [37, 94, 0.74],
    world: [62, 94, 0.8],
    badges: [88, 92, 0.8],
  },
  hero: [36, 48, 0.5],
  ornaments: [
    ['apple', 1, 41, 0.42],
    ['blossom', 99, 41, 0.42],
    ['lamp', 25, 42, 0.42],
    ['lamp', 74, 42, 0.42],
    ['blossom', 14, 76, 0.36],
    ['fountain', 85, 75, 0.42],
  ],
  roads:
    'M17 27Q17 35 34 35H66Q83 35 83 27M50 24V98M-20 66Q14 60 50 62T120 66M12 92Q12 99 30 99H70Q88 99 88 92M50 98V130',
  square: [50, 53, 27, 14],
}

export const WIDE_TOWN: TownPlan = {
  unit: [19, 39],
  places: {
    hotel: [8, 44, 0.9],
    hospital: [25, 39, 0.9],
    bank: [42, 36, 0.9],
    world: [59, 36, 0.9],
    badges: [76, 39, 0.9],
    wallet: [92, 44, 0.82],
    depths: [54, 63, 0.62],
    home: [8.5, 91, 0.9],
    shop: [25, 93, 0.88],
    vale: [41.5, 94, 0.86],
    crier: [70.5, 91, 0.8],
    stall: [89, 91, 1],
  },
  hero: [56, 97, 0.58],
  ornaments: [
    ['apple', 16.5, 33, 0.46],
    ['blossom', 85, 33, 0.46],
    ['bush', 50.5, 36, 0.3],
    ['lamp', 34, 62, 0.46],
    ['lamp', 64, 62, 0.46],
    ['blossom', 17, 70, 0.42],
    ['pond', 78.5, 65, 0.44],
  ],
  roads:
    'M-20 58Q10 54 30 50T70 50T120 58M8 44V54M25 39V51M42 36V49M59 36V48M50 49V130M76 39V50M92 44V53M-20 94Q10 98 50 96T120 94',
  square: [53, 72, 13, 22],
}
