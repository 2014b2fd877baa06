import type { Area } from '@/content/vale/area'
import type { SpeciesId } from '@/content/vale/species'
import { CHARM_MINUTES, SPELLS } from '@/content/vale/spells'
import type { Line } from '@/model/line'
import { type Charm, CHARMS, type SpellId } from '@/model/vale/terms'
import { MINUTE } from '../../calendar/days'
import { line } from '../../lines'
import { charmLeftMs, type Game, hasGoggles, raiseMark, type Rule, say, type Turn } from '../game'
import { gainPiece } from '../home/pieces'
import type { GoodsMove } from '../moves'
import { gainPet, gainSack, isTamedToday, tamedKey, whyNoMorePets } from '../pets/pets'
import { spend, whyShort } from './bag'
import { spellName } from './spells'

type Cast = Extract<GoodsMove, { type: 'cast' }>

interface Effect {
  /** Beyond knowing the spell and having its elements. */
  whyNot?(game: Game, move: Cast): Line | null
  play(turn: Turn, move: Cast): void
}

const makesPet = (species: SpeciesId): Effect => ({
  whyNot: ({ vale }) => whyNoMorePets(vale),
  play: (turn) => gainPet(turn, species),
})

const lasts = (charm: Charm): Effect => ({
  whyNot: ({ vale, moment }) =>
    charmLeftMs(vale, charm, moment.at) > 0
      ? line('valeGoods.cast.running', { name: spellName(charm) })
      : null,
  play(turn) {
    turn.vale.charms[charm] = turn.moment.at + CHARM_MINUTES[charm] * MINUTE
    say(turn, `valeGoods.cast.${charm}`, { n: CHARM_MINUTES[charm] })
  },
})

const builds = (piece: 'table' | 'chair' | 'chest'): Effect => ({
  play(turn) {
    gainPiece(turn, piece)
    say(turn, `valeGoods.cast.${piece}`)
  },
})

/** The one that is named, or else any that the hero can touch. */
const animalToTame = (
  { area, beside, vale, moment }: Game,
  move: Cast,
): Area['animals'][number] | undefined =>
  area.animals.find(
    ({ id }) =>
      id === (move.animal ?? id) && beside.includes(id) && !isTamedToday(vale, area.id, id, moment.day),
  )

const EFFECTS: Record<SpellId, Effect> = {
  makeLife: makesPet('familiar'),
  makeFrog: makesPet('frog'),
  tame: {
    whyNot: (game, move) =>
      animalToTame(game, move) ? whyNoMorePets(game.vale) : line('valeGoods.cast.noAnimal'),
    play(turn, move) {
      const animal = animalToTame(turn, move)
      if (!animal) return
      turn.vale.usedOn[tamedKey(turn.area.id, animal.id)] = turn.moment.day
      gainPet(turn, animal.species)
    },
  },
  sack: {
    play(turn) {
      gainSack(turn)
      say(turn, 'valeGoods.cast.sack')
    },
  },
  invisibility: lasts('invisibility'),
  snailImmunity: lasts('snailImmunity'),
  shrink: lasts('shrink'),
  goggles: {
    play(turn) {
      if (hasGoggles(turn.vale)) {
        gainPiece(turn, 'goggleStand')
        return say(turn, 'valeGoods.cast.spareGoggles')
      }
      raiseMark(turn, 'goggles')
      turn.beats.push({ type: 'got-goggles' })
      say(turn, 'valeGoods.cast.goggles')
    },
  },
  bomb: {
    play(turn) {
      turn.beats.push({ type: 'made-bomb' })
      say(turn, 'valeGoods.cast.bomb')
    },
  },
  table: builds('table'),
  chair: builds('chair'),
  chest: builds('chest'),
}

export const cast: Rule<Cast> = {
  options: ({ vale, beside }) =>
    vale.spells.flatMap((spell): Cast[] =>
      spell === 'tame'
        ? beside.map((animal) => ({ type: 'cast', spell, animal }))
        : [{ type: 'cast', spell }],
    ),
  whyNot(game, move) {
    if (!game.vale.spells.includes(move.spell)) return line('valeGoods.cast.unknown')
    return EFFECTS[move.spell].whyNot?.(game, move) ?? whyShort(game.vale, SPELLS[move.spell].needs)
  },
  play(turn, move) {
    spend(turn, SPELLS[move.spell].needs)
    raiseMark(turn, `cast/${move.spell}`)
    turn.beats.push({ type: 'cast', spell: move.spell })
    EFFECTS[move.spell].play(turn, move)
  },
}

export const endCharm: Rule<{ type: 'endCharm'; charm: Charm }> = {
  options: () => CHARMS.map((charm) => ({ type: 'endCharm', charm })),
  whyNot: ({ vale, moment }, { charm }) =>
    charmLeftMs(vale, charm, moment.at) > 0 ? null : line('valeGoods.cast.notRunning'),
  play(turn, { charm }) {
    turn.vale.charms[charm] = turn.moment.at
    say(turn, 'valeGoods.cast.ended', { name: spellName(charm) })
  },
}
