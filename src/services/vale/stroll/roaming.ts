import type { Area } from '@/content/vale/area'
import { SPECIES, type Species } from '@/content/vale/species'
import type { Instant } from '@/model/terms'
import type { Pose } from '../scene'
import { delayedOnRound } from './delays'
import type { Gait } from './rounds'

export type Animal = Area['animals'][number]

const GAITS: Record<Species['temper'], Gait> = {
  calm: { speed: 0.8, restMs: 4000 },
  shy: { speed: 1.2, restMs: 4000 },
  quick: { speed: 6.5, restMs: 2500 },
}

/** Where a wild animal is when no hero has disturbed it, which is the same on every device. */
export const animalOnRound = (area: Area, animal: Animal, seed: string, at: Instant): Pose =>
  delayedOnRound(area, animal, GAITS[SPECIES[animal.species].temper], seed, at)
