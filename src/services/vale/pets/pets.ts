import { PET_NAMES } from '@/content/vale/petNames'
import type { SpeciesId } from '@/content/vale/species'
import type { Line } from '@/model/line'
import type { Day } from '@/model/terms'
import type { AreaId } from '@/model/vale/terms'
import { chanceOf } from '../../hash'
import { line } from '../../lines'
import { isUsedOn, markOf, type Pet, raiseMark, say, type Turn, type Vale } from '../game'

export const MOST_FOLLOWING = 3
/** Those at the pet stall don't count, so there is always a way to make room. */
export const MOST_PETS = 16

export const speciesName = (id: SpeciesId): string => `@valeGoods.species.${id}`

/** Two devices may each call a pet. Then the oldest come. */
export const followers = (vale: Vale): Pet[] =>
  vale.pets.filter(({ place }) => place === 'following').slice(0, MOST_FOLLOWING)

export const keptPets = (vale: Vale): Pet[] => vale.pets.filter(({ place }) => place !== 'stall')

export const tamedKey = (area: AreaId, animalId: string): string => `tamed/${area}/${animalId}`

/** Its round stands empty for this hero until the next day, when another of its kind takes it up. */
export const isTamedToday = (vale: Vale, area: AreaId, animalId: string, day: Day): boolean =>
  isUsedOn(vale, tamedKey(area, animalId), day)

const wornSacks = (vale: Vale): number => vale.pets.filter(({ sack }) => sack).length

/** Sacks that have been made, and that no pet wears. */
export const spareSacks = (vale: Vale): number => Math.max(0, markOf(vale, 'sacks') - wornSacks(vale))

/** After two devices merge, more may be worn than the mark says were made. The new one is still spare. */
export function gainSack(turn: Turn): void {
  raiseMark(turn, 'sacks', wornSacks(turn.vale) + spareSacks(turn.vale) + 1)
}

export const whyNoMorePets = (vale: Vale): Line | null =>
  keptPets(vale).length >= MOST_PETS ? line('valeGoods.pets.tooMany', { n: keptPets(vale).length }) : null

function nameFor({ vale, moment }: Turn): string {
  const unused = PET_NAMES.filter((name) => !vale.pets.some((pet) => pet.name === name))
  const names = unused.length > 0 ? unused : PET_NAMES
  return names[Math.floor(chanceOf(moment.seed, 'petName', moment.at) * names.length)] ?? PET_NAMES[0]
}

export function gainPet(turn: Turn, species: SpeciesId): void {
  const place = followers(turn.vale).length < MOST_FOLLOWING ? 'following' : 'home'
  const [id, name] = [turn.newId(), nameFor(turn)]
  turn.vale.pets.push({ id, species, name, since: turn.moment.at, place, sack: null, price: null })
  turn.beats.push({ type: 'new-pet', pet: id })
  say(turn, `valeGoods.pets.new.${place}`, { name, species: speciesName(species) })
}
