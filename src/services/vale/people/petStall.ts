import type { Stock } from '@/content/vale/elements'
import { PET_OFFERS } from '@/content/vale/trades'
import type { Line } from '@/model/line'
import { line } from '../../lines'
import type { Moment } from '../clock'
import { type Game, isUsedOn, type Pet, type Rule, say, type Vale } from '../game'
import { entriesOf, gain, spend, whyShort } from '../goods/bag'
import type { PeopleMove } from '../moves'
import { followers, MOST_FOLLOWING, whyNoMorePets } from '../pets/pets'
import { whyNotServing } from './presence'
import { dealtTonight } from './wares'

type Leave = Extract<PeopleMove, { type: 'leavePet' }>
export type Offer = Leave['offer']
export const OFFERS: readonly Offer[] = ['elements', 'rare']

const PAID = 'petStall'

export const offerOf = (offer: Offer, moment: Moment): Stock =>
  dealtTonight(PET_OFFERS[offer], 1, moment)[0] ?? {}

export const petsAtStall = (vale: Vale): Pet[] => vale.pets.filter(({ place }) => place === 'stall')

/** One pet a night, even if it is bought back, so that the stall is no way to get rich. */
export const whyNotTaking = (game: Game): Line | null =>
  whyNotServing(game, 'petKeeper') ??
  (isUsedOn(game.vale, PAID, game.moment.date) ? line('valePeople.stall.oneANight') : null)

export const LEAVE_PET: Rule<Leave> = {
  options: ({ vale }) =>
    followers(vale).flatMap(({ id }) =>
      OFFERS.map((offer) => ({ type: 'leavePet' as const, pet: id, offer })),
    ),

  whyNot(game, { pet, offer }) {
    if (!OFFERS.includes(offer)) return line('valePeople.refusals.noChoice')
    const isHere = followers(game.vale).some(({ id }) => id === pet)
    return whyNotTaking(game) ?? (isHere ? null : line('valePeople.stall.notWithYou'))
  },

  // Like a gift, all of this may go over the bag's limit: the hero needs the whole price to have the pet back.
  play(turn, move) {
    const pet = turn.vale.pets.find(({ id }) => id === move.pet)
    if (!pet) return
    const carried = entriesOf(pet.sack ?? {})
    pet.place = 'stall'
    pet.sack &&= {}
    pet.price = { ...offerOf(move.offer, turn.moment) }
    for (const [element, count] of [...entriesOf(pet.price), ...carried]) gain(turn, element, count)
    turn.vale.usedOn[PAID] = turn.moment.date
    say(turn, 'valePeople.stall.left', { name: pet.name })
    if (carried.length > 0) say(turn, 'valePeople.stall.sackEmptied')
  },
}

export const BUY_BACK: Rule<Extract<PeopleMove, { type: 'buyBack' }>> = {
  options: ({ vale }) => petsAtStall(vale).map(({ id }) => ({ type: 'buyBack', pet: id })),

  whyNot(game, move) {
    const pet = petsAtStall(game.vale).find(({ id }) => id === move.pet)
    if (!pet) return line('valePeople.stall.notAtStall')
    return (
      whyNotServing(game, 'petKeeper') ?? whyNoMorePets(game.vale) ?? whyShort(game.vale, pet.price ?? {})
    )
  },

  play(turn, move) {
    const pet = turn.vale.pets.find(({ id }) => id === move.pet)
    if (!pet) return
    spend(turn, pet.price ?? {})
    pet.place = followers(turn.vale).length < MOST_FOLLOWING ? 'following' : 'home'
    pet.price = null
    turn.beats.push({ type: 'new-pet', pet: pet.id })
    say(turn, `valePeople.stall.back.${pet.place}`, { name: pet.name })
  },
}
