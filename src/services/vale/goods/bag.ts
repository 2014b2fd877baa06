import { type ElementId, ELEMENTS, type Stock } from '@/content/vale/elements'
import type { Line } from '@/model/line'
import { line } from '../../lines'
import type { Turn, Vale } from '../game'
import { followers } from '../pets/pets'

/** Of each element, in the bag and in each sack. Food has no limit. */
export const MOST_OF_EACH = 12

export const elementName = (id: ElementId, count = 1): string =>
  `@valeGoods.elements.${id}.${count === 1 ? 'name' : 'many'}`

/** For no number in particular, as in "some Eggs". */
export const elementsName = (id: ElementId): string => elementName(id, Infinity)

export const entriesOf = (stock: Stock): [ElementId, number][] =>
  (Object.entries(stock) as [ElementId, number][]).filter(([, count]) => count > 0)

export const heldIn = (stock: Stock, element: ElementId): number => stock[element] ?? 0

export const roomIn = (stock: Stock, element: ElementId): number =>
  ELEMENTS[element].food ? Infinity : Math.max(0, MOST_OF_EACH - heldIn(stock, element))

/** Changes the stock in place. */
export function addTo(stock: Stock, element: ElementId, count: number): void {
  const total = heldIn(stock, element) + count
  if (total > 0) stock[element] = total
  else delete stock[element]
}

/** The bag, then the sack of each pet that follows. */
const storesOf = (vale: Vale): Stock[] => [
  vale.bag,
  ...followers(vale).flatMap(({ sack }) => (sack ? [sack] : [])),
]

export const countOf = (vale: Vale, element: ElementId): number =>
  storesOf(vale).reduce((sum, store) => sum + heldIn(store, element), 0)

export const roomFor = (vale: Vale, element: ElementId): number =>
  storesOf(vale).reduce((sum, store) => sum + roomIn(store, element), 0)

/** How many more of each the hero would need. */
export const missingFrom = (vale: Vale, needs: Stock): [ElementId, number][] =>
  entriesOf(needs)
    .map(([element, count]): [ElementId, number] => [element, count - countOf(vale, element)])
    .filter(([, count]) => count > 0)

export function whyShort(vale: Vale, needs: Stock): Line | null {
  const [first] = missingFrom(vale, needs)
  return first ? line('valeGoods.bag.short', { name: elementName(...first), n: first[1] }) : null
}

export const whyNoRoom = (vale: Vale, element: ElementId, count: number): Line | null =>
  roomFor(vale, element) < count ? line('valeGoods.bag.full', { name: elementsName(element) }) : null

/** Ask `whyShort` first. */
export function spend({ vale }: Turn, needs: Stock): void {
  for (const [element, count] of entriesOf(needs)) {
    let left = count
    for (const store of storesOf(vale)) {
      const taken = Math.min(left, heldIn(store, element))
      addTo(store, element, -taken)
      left -= taken
    }
  }
}

/** What fits nowhere goes in the bag all the same, so that a gift is never lost. */
export function gain({ vale, beats }: Turn, element: ElementId, count: number): void {
  let left = count
  for (const store of storesOf(vale)) {
    const put = Math.min(left, roomIn(store, element))
    addTo(store, element, put)
    left -= put
  }
  addTo(vale.bag, element, left)
  const isNew = !vale.met.includes(element)
  if (isNew) vale.met.push(element)
  beats.push({ type: 'got', element, count, isNew })
}
