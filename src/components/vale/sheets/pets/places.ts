import type { PetPlace } from '@/model/vale/terms'
import type { Pet, Vale } from '@/services/vale/game'
import { followers } from '@/services/vale/pets/pets'
import { speciesWords, words } from '../words'

export const PLACE_PICTURES: Record<PetPlace, string> = {
  following: 'paw-prints',
  home: 'house',
  stall: 'lantern',
}

/** If two devices have called too many, the rest are at Home. */
export const placeOf = (vale: Vale, pet: Pet): PetPlace =>
  pet.place === 'following' && !followers(vale).includes(pet) ? 'home' : pet.place

export const aboutPet = (vale: Vale, pet: Pet): string =>
  words(`pets.about.${placeOf(vale, pet)}`, { name: pet.name, species: speciesWords(pet.species) })

/** Empty where there is no sack to show. */
export function aboutSack(vale: Vale, pet: Pet): string {
  if (!pet.sack || pet.place === 'stall') return ''
  return words(placeOf(vale, pet) === 'home' ? 'pets.stowAtHome' : 'pets.stowHow')
}
