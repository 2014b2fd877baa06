import type { Cell, Prop } from './area'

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
