import type { PictureId } from '@/content/pictures'
import { type ElementId, ELEMENTS, type Stock } from '@/content/vale/elements'
import { MIXES } from '@/content/vale/mixes'
import { TRADES } from '@/content/vale/trades'
import type { Line } from '@/model/line'
import type { AreaId } from '@/model/vale/terms'
import { line } from '../../lines'
import { type Game, isUsedOn } from '../game'
import { isAtWork } from '../people/folk'
import { personName, usualArea } from '../people/presence'
import { isSoldOut, tradesOf } from '../people/wares'
import { elementsName, missingFrom } from './bag'
import { pickedKey, whyNotPick } from './patches'

export interface Suggestion {
  id: string
  line: Line
  picture: PictureId
  /** With none, it can be done anywhere. */
  area?: AreaId
}

/** Its words are under the part of its id before any `/`. */
export function hint(id: string, picture: PictureId, area?: AreaId, args: Line['args'] = {}): Suggestion {
  const key = `valeGoods.journal.${id.split('/')[0]}`
  if (!area) return { id, picture, line: line(key, args) }
  return { id, picture, area, line: line(key, { ...args, where: `@valePeople.find.in.${area}` }) }
}

export function firstOf<Item>(
  items: readonly Item[],
  ask: (item: Item) => Suggestion | null,
): Suggestion | null {
  for (const item of items) {
    const answer = ask(item)
    if (answer) return answer
  }
  return null
}

/** Another area's patches can't be seen from here, so it counts only if none of them is picked. */
function whereToPick(game: Game, element: ElementId): AreaId | undefined {
  const { area, vale, moment } = game
  if (area.patches.some((patch) => patch.element === element && !whyNotPick(game, patch))) return area.id
  const { grows = [], only } = ELEMENTS[element]
  if (only === 'shrunk' || (only === 'night' && !moment.isNight)) return undefined
  return grows.find((id) => id !== area.id && !isUsedOn(vale, pickedKey(id, element), moment.day))
}

/** The next thing to do now for one more of an element. `goal` is the `@key` of what it is wanted for. */
export function towardsElement(
  game: Game,
  element: ElementId,
  goal: string,
  above: ElementId[] = [],
): Suggestion | null {
  if (above.includes(element)) return null
  const { picture } = ELEMENTS[element]
  const args = { name: elementsName(element), goal }
  const area = whereToPick(game, element)
  if (area) return hint(`pick/${element}`, picture, area, args)
  const mix = MIXES[element]
  const ways = TRADES.filter(({ gives }) => 'element' in gives && gives.element === element)
    .filter((trade) => isAtWork(trade.person, game.moment) && !isSoldOut(game, trade))
    .filter((trade) => tradesOf(trade.person, game.moment).includes(trade))
    .map(({ needs, person }) => ({
      needs,
      then: hint(`buy/${element}`, picture, usualArea(person), { ...args, person: personName(person) }),
    }))
  if (mix) ways.unshift({ needs: mix.needs, then: hint(`mix/${element}`, picture, undefined, args) })
  return firstOf(ways, ({ needs, then }) => towards(game, needs, args.name, then, [...above, element]))
}

/** `then` once the hero has all that it needs, and until then a step that way. Null if none can be taken now. */
export function towards(
  game: Game,
  needs: Stock,
  goal: string,
  then: Suggestion | null,
  above: ElementId[] = [],
): Suggestion | null {
  const missing = missingFrom(game.vale, needs)
  return missing.length === 0
    ? then
    : firstOf(missing, ([element]) => towardsElement(game, element, goal, above))
}
