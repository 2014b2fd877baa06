import { ELEMENTS, isElement } from '@/content/vale/elements'
import type { Line } from '@/model/line'
import { line } from '../../lines'
import { type Pet, type Rule, type Rules, say, type Turn, type Vale } from '../game'
import { addTo, elementName, entriesOf, heldIn, roomIn } from '../goods/bag'
import type { PetMove } from '../moves'
import { followers, keptPets, MOST_FOLLOWING, spareSacks } from './pets'

export const MOST_NAME_LETTERS = 20

type MoveOf<Type> = Extract<PetMove, { type: Type }>

interface PetRule<M> {
  options(vale: Vale, pet: Pet): M[]
  whyNot(vale: Vale, pet: Pet, move: M): Line | null
  play(turn: Turn, pet: Pet, move: M): void
}

/** A rule about one of the hero's own pets, which is not staying at the stall. */
function forPet<M extends PetMove>(rule: PetRule<M>): Rule<M> {
  const petOf = (vale: Vale, move: M): Pet | undefined => vale.pets.find(({ id }) => id === move.pet)
  return {
    options: ({ vale }) => keptPets(vale).flatMap((pet) => rule.options(vale, pet)),
    whyNot({ vale }, move) {
      const pet = petOf(vale, move)
      if (!pet) return line('valeGoods.pets.unknown')
      if (pet.place === 'stall') return line('valeGoods.pets.atStall', { name: pet.name })
      return rule.whyNot(vale, pet, move)
    },
    play(turn, move) {
      const pet = petOf(turn.vale, move)
      if (pet) rule.play(turn, pet, move)
    },
  }
}

const fitSack = forPet<MoveOf<'fitSack'>>({
  options: (_, { id }) => [{ type: 'fitSack', pet: id }],
  whyNot(vale, { sack, name }) {
    if (sack) return line('valeGoods.pets.hasSack', { name })
    return spareSacks(vale) > 0 ? null : line('valeGoods.pets.noSpareSack')
  },
  play(turn, pet) {
    pet.sack = {}
    say(turn, 'valeGoods.pets.fitted', { name: pet.name })
  },
})

const stow = forPet<MoveOf<'stow'>>({
  options: ({ bag }, { id, sack }) =>
    [bag, sack ?? {}].flatMap((from) =>
      entriesOf(from).map(([element]) => ({ type: 'stow', pet: id, element, count: from === bag ? 1 : -1 })),
    ),
  whyNot(vale, pet, { element, count }) {
    const { sack, name } = pet
    if (!sack) return line('valeGoods.pets.noSack', { name })
    if (!followers(vale).includes(pet)) return line('valeGoods.pets.notHere', { name })
    if (!isElement(element) || !Number.isInteger(count) || count === 0) return line('valeGoods.cannot')
    if (ELEMENTS[element].food) return line('valeGoods.pets.noFood', { name })
    const [from, to] = count > 0 ? [vale.bag, sack] : [sack, vale.bag]
    const args = { name: elementName(element) }
    if (heldIn(from, element) < Math.abs(count)) return line('valeGoods.pets.tooFew', args)
    if (roomIn(to, element) >= Math.abs(count)) return null
    return line(count > 0 ? 'valeGoods.pets.sackFull' : 'valeGoods.bag.full', args)
  },
  play({ vale }, { sack }, { element, count }) {
    if (!sack) return
    addTo(vale.bag, element, -count)
    addTo(sack, element, count)
  },
})

const call = forPet<MoveOf<'call'>>({
  options: (_, { id, place }) => [{ type: 'call', pet: id, place: place === 'home' ? 'following' : 'home' }],
  whyNot(vale, pet, { place }) {
    if (place !== 'following' && place !== 'home') return line('valeGoods.cannot')
    const isAlready = place === 'home' ? pet.place === 'home' : followers(vale).includes(pet)
    if (isAlready) return line(`valeGoods.pets.already.${place}`, { name: pet.name })
    const isCrowded = place === 'following' && followers(vale).length >= MOST_FOLLOWING
    return isCrowded ? line('valeGoods.pets.crowded', { n: MOST_FOLLOWING }) : null
  },
  play(turn, pet, { place }) {
    pet.place = place
    say(turn, `valeGoods.pets.called.${place}`, { name: pet.name })
  },
})

/** In a line, a leading `@` could be read as a key of words. */
const tidied = (name: string): string =>
  name
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/^[ @]+/, '')
    .trim()

const namePet = forPet<MoveOf<'namePet'>>({
  options: () => [],
  whyNot(_vale, _pet, { name }) {
    const letters = [...tidied(name)].length
    if (letters === 0) return line('valeGoods.pets.noName')
    return letters > MOST_NAME_LETTERS ? line('valeGoods.pets.longName', { n: MOST_NAME_LETTERS }) : null
  },
  play(turn, pet, { name }) {
    pet.name = tidied(name)
    say(turn, 'valeGoods.pets.named', { name: pet.name })
  },
})

export const PET_RULES: Rules<PetMove> = { fitSack, stow, call, namePet }
