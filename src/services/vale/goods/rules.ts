import { PACK_ITEMS } from '@/content/pack'
import { type ElementId, ELEMENTS, isElement } from '@/content/vale/elements'
import { type Mix, MIXES } from '@/content/vale/mixes'
import { MINUTE } from '../../calendar/days'
import { line } from '../../lines'
import { CARROT_SIGHT_MS, raiseMark, type Rule, type Rules, say } from '../game'
import type { GoodsMove } from '../moves'
import { elementName, entriesOf, gain, spend, whyNoRoom, whyShort } from './bag'
import { cast, endCharm } from './casting'
import { collect } from './doorstep'
import { search } from './finds'
import { gather } from './patches'

/** 0 for what is not food. */
export function healingOf(element: ElementId): number {
  const food = isElement(element) ? ELEMENTS[element].food : undefined
  return food ? PACK_ITEMS[food].hp : 0
}

const eat: Rule<{ type: 'eat'; element: ElementId }> = {
  options: ({ vale }) => entriesOf(vale.bag).map(([element]) => ({ type: 'eat', element })),
  whyNot({ vale, hpMissing }, { element }) {
    if (healingOf(element) === 0) return line('valeGoods.eat.notFood')
    // A Carrot is never wasted, since it sharpens sight too.
    const isWasted = hpMissing <= 0 && element !== 'carrot'
    return whyShort(vale, { [element]: 1 }) ?? (isWasted ? line('valeGoods.eat.full') : null)
  },
  play(turn, { element }) {
    spend(turn, { [element]: 1 })
    raiseMark(turn, 'ate')
    turn.beats.push({ type: 'ate', element })
    const hp = Math.min(turn.hpMissing, healingOf(element))
    if (hp > 0) say(turn, 'valeGoods.eat.healed', { name: elementName(element), hp })
    if (element !== 'carrot') return
    turn.vale.carrots = { eaten: turn.vale.carrots.eaten + 1, lastAt: turn.moment.at }
    say(turn, 'valeGoods.eat.carrot', { n: CARROT_SIGHT_MS / MINUTE })
  },
}

const mixOf = (makes: ElementId): Mix | undefined => (isElement(makes) ? MIXES[makes] : undefined)

const mix: Rule<{ type: 'mix'; makes: ElementId }> = {
  options: () =>
    Object.keys(MIXES)
      .filter(isElement)
      .map((makes) => ({ type: 'mix', makes })),
  whyNot({ vale }, { makes }) {
    const recipe = mixOf(makes)
    if (!recipe) return line('valeGoods.mix.unknown')
    return whyShort(vale, recipe.needs) ?? whyNoRoom(vale, makes, recipe.count)
  },
  play(turn, { makes }) {
    const recipe = mixOf(makes)
    if (!recipe) return
    spend(turn, recipe.needs)
    gain(turn, makes, recipe.count)
    raiseMark(turn, 'mixed')
    say(turn, 'valeGoods.mix.made', { name: elementName(makes), n: recipe.count })
  },
}

export const GOODS_RULES: Rules<GoodsMove> = {
  arrive: {
    options: () => [{ type: 'arrive' }],
    whyNot: () => null,
    play: (turn) => raiseMark(turn, `visited/${turn.area.id}`),
  },
  playedTag: {
    // Only a game that has really been played makes this move.
    options: () => [],
    whyNot: () => null,
    play: (turn) => raiseMark(turn, 'tag'),
  },
  gather,
  collect,
  search,
  eat,
  cast,
  endCharm,
  mix,
}
