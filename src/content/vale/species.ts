import type { PictureId } from '../pictures'

export interface Species {
  picture: PictureId
  /** A shy one hides from a hero that it can see. A quick one outruns them until a snail slows it. */
  temper: 'calm' | 'shy' | 'quick'
  /** Its height, in squares. */
  size: number
}

const TABLE = {
  familiar: { picture: 'familiar', temper: 'calm', size: 0.6 },
  frog: { picture: 'pond-frog', temper: 'calm', size: 0.6 },
  tortoise: { picture: 'turtle', temper: 'calm', size: 0.9 },
  camel: { picture: 'camel', temper: 'calm', size: 1.6 },
  llama: { picture: 'llama', temper: 'calm', size: 1.4 },
  goat: { picture: 'goat', temper: 'calm', size: 1.1 },
  duck: { picture: 'duck', temper: 'calm', size: 0.8 },
  hedgehog: { picture: 'hedgehog', temper: 'shy', size: 0.7 },
  deer: { picture: 'deer', temper: 'shy', size: 1.4 },
  chipmunk: { picture: 'chipmunk', temper: 'shy', size: 0.7 },
  hare: { picture: 'rabbit', temper: 'quick', size: 0.9 },
  lizard: { picture: 'lizard', temper: 'quick', size: 0.8 },
} satisfies Record<string, Species>

export type SpeciesId = keyof typeof TABLE
export const SPECIES: Record<SpeciesId, Species> = TABLE

export const isSpecies = (id: string): id is SpeciesId => Object.hasOwn(TABLE, id)
