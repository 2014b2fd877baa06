import type { Item, ItemOf } from '@/content/depths/gearSchema'
import { ingredientsOf, itemOf, ITEMS } from '@/content/depths/items'
import { manoeuvreOf } from '@/content/depths/weapons'
import type { Line } from '@/model/line'
import { pairText } from '../dice'
import { boostWords, describeEffects } from '../effects/describe'
import { line } from '../../lines'
import { itemName } from './words'

const fact = (key: string, args?: Line['args']): Line => line(`depthsGear.facts.${key}`, args)

function describeArmour({ less, part, primary, secondary }: ItemOf<'armour'>): Line[] {
  const dice = primary.length === 0 ? 'secondary' : secondary.length === 0 ? 'primary' : 'either'
  return [
    fact(`armour.${dice}`, { n: less, primary: primary.join(', '), secondary: secondary.join(', ') }),
    fact(`part.${part}`),
  ]
}

const describeRune = ({ adds, when }: ItemOf<'rune'>): Line[] => [
  ...(adds ? [fact('runeAdds', boostWords(adds.stat, adds.amount))] : []),
  ...(when ? [fact(`moment.${when.moment}`), ...describeEffects(when.effects)] : []),
]

const describeHerb = ({ id }: Item): Line[] =>
  [...ITEMS.values()]
    .filter((made) => ingredientsOf(made).includes(id))
    .map((made) => fact('makes', { item: itemName(made.id) }))

const SUPPLY_FACTS: Record<string, string> = {
  ration: 'ration',
  'lock-pick': 'lockPick',
  bottle: 'forBombs',
  scraps: 'forBombs',
}

/** What it does, in short lines made from its numbers. */
export function describeItem(id: string): Line[] {
  const item = itemOf(id)
  switch (item.kind) {
    case 'armour':
      return describeArmour(item)
    case 'rune':
      return describeRune(item)
    case 'herb':
      return describeHerb(item)
    case 'throwable':
      return [fact('throwable', { n: item.damage })]
    case 'trinket':
      return [fact('trinket')]
    case 'large':
    case 'small':
      return [fact(SUPPLY_FACTS[id] ?? 'tool')]
    default:
      return describeEffects(item.effects)
  }
}

/** Its pair and its damage, then whatever follows a hit. */
export function describeManoeuvre(id: string): Line[] {
  const { pair, damage, also = [] } = manoeuvreOf(id)
  const roll = `${damage.dice > 1 ? damage.dice : ''}D6${damage.plus > 0 ? `+${damage.plus}` : ''}`
  return [fact('manoeuvre', { pair: pairText(pair), roll }), ...describeEffects(also)]
}
