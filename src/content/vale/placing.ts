import type { Cell, Patch, Prop, Round } from './area'
import type { ElementId } from './elements'

// Short ways to write the rows of an area.

/** The same prop on each of these squares. */
export const each = (art: string, ...cells: Cell[]): Prop[] => cells.map((at) => ({ art, at }))

/** The same, for one that can be walked through. */
export const soft = (art: string, ...cells: Cell[]): Prop[] => cells.map((at) => ({ art, at, body: 'soft' }))

/** Every square of a row or a column, from one end to the other. */
export function run([left, top]: Cell, [right, bottom]: Cell, step = 1): Cell[] {
  const length = Math.floor(Math.max(right - left, bottom - top) / step) + 1
  return Array.from({ length }, (_, n) => (left === right ? [left, top + n * step] : [left + n * step, top]))
}

export const round = (id: string, ...stops: Cell[]): Round => ({ id, stops })

/** Patches of one element. Their ids are saved and follow their order, so a new one goes last. */
export const patchesOf = (area: string, element: ElementId, ...cells: Cell[]): Patch[] =>
  cells.map((at, n) => ({ id: `${area}-${element}-${n + 1}`, element, at }))

/** Squares written as `'3,4 10,2'`, which keeps a wood or an animal's round to a line. */
export function cells(list: string): Cell[] {
  return list.split(' ').map((pair) => {
    const [x = 0, y = 0] = pair.split(',').map(Number)
    return [x, y]
  })
}

/** The same prop on each of these squares. */
export function several(art: string, list: string, rest: Pick<Prop, 'size' | 'body'> = {}): Prop[] {
  return cells(list).map((at) => ({ art, at, ...rest }))
}
