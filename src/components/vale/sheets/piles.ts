import { type ElementId, ELEMENTS, type Stock } from '@/content/vale/elements'
import { entriesOf } from '@/services/vale/goods/bag'

const rankOf = (id: ElementId): number => (ELEMENTS[id].food ? 0 : ELEMENTS[id].hexagram)

/** Food first, then as in the collection, so that a pile is always in the same place. */
export const pilesOf = (stock: Stock): [ElementId, number][] =>
  entriesOf(stock).sort(([one], [other]) => rankOf(one) - rankOf(other) || one.localeCompare(other))
