import type { PersonId } from '@/content/vale/people'
import { MARVELS, type Trade, TRADES } from '@/content/vale/trades'
import { serialOf } from '../../calendar/days'
import { chanceOf } from '../../hash'
import { line } from '../../lines'
import type { Moment } from '../clock'
import { type Game, isUsedOn, raiseMark, type Rule, say } from '../game'
import { elementName, gain, spend, whyNoRoom, whyShort } from '../goods/bag'
import { gainPiece, pieceName } from '../home/pieces'
import type { PeopleMove } from '../moves'
import { whyNotServing } from './presence'
import { atWork } from './whereabouts'

/** Tonight's cards from a deck that the seed shuffled once, so that each comes round before any repeats. */
export function dealtTonight<Card>(cards: readonly Card[], count: number, { seed, date }: Moment): Card[] {
  const deck = cards
    .map((card, index) => ({ card, order: chanceOf(seed, 'deck', cards.length, index) }))
    .sort((one, other) => one.order - other.order)
    .map(({ card }) => card)
  const top = (serialOf(date) * count) % deck.length
  return [...deck.slice(top), ...deck.slice(0, top)].slice(0, count)
}

export function tradesOf(person: PersonId, moment: Moment): Trade[] {
  const all = TRADES.filter((trade) => trade.person === person)
  if (person !== 'curator') return all
  return [
    ...dealtTonight(
      all.filter(({ gives }) => 'element' in gives),
      MARVELS.elements,
      moment,
    ),
    ...dealtTonight(
      all.filter(({ gives }) => 'piece' in gives),
      MARVELS.pieces,
      moment,
    ),
  ]
}

export const wareName = ({ gives }: Trade): string =>
  'piece' in gives ? pieceName(gives.piece, []) : elementName(gives.element)

const usedKey = (trade: Trade): string => `ware/${trade.id}`

/** A marvel is sold once a night. A night keeps its date past midnight. */
export const isSoldOut = ({ vale, moment }: Game, trade: Trade): boolean =>
  isUsedOn(vale, usedKey(trade), moment.date)

const tradeCalled = (id: string): Trade | undefined => TRADES.find((trade) => trade.id === id)

export const TRADE: Rule<Extract<PeopleMove, { type: 'trade' }>> = {
  options: ({ area, moment }) =>
    atWork(area, moment).flatMap((person) =>
      tradesOf(person, moment).map(({ id }) => ({ type: 'trade' as const, trade: id })),
    ),

  whyNot(game, move) {
    const trade = tradeCalled(move.trade)
    if (!trade) return line('valePeople.refusals.notForSale')
    const whyNot = whyNotServing(game, trade.person)
    if (whyNot) return whyNot
    if (!tradesOf(trade.person, game.moment).includes(trade)) return line('valePeople.refusals.notForSale')
    if (isSoldOut(game, trade)) return line('valePeople.refusals.soldOut')
    const { needs, gives } = trade
    return (
      whyShort(game.vale, needs) ??
      ('element' in gives ? whyNoRoom(game.vale, gives.element, gives.count) : null)
    )
  },

  play(turn, move) {
    const trade = tradeCalled(move.trade)
    if (!trade) return
    const { needs, gives, person } = trade
    say(turn, `valePeople.sold.${person}`, { name: wareName(trade) })
    spend(turn, needs)
    if ('piece' in gives) gainPiece(turn, gives.piece)
    else gain(turn, gives.element, gives.count)
    if (person === 'curator') turn.vale.usedOn[usedKey(trade)] = turn.moment.date
    raiseMark(turn, 'traded')
  },
}
