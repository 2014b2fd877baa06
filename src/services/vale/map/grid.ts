import { type Area, type Cell, type Ground, GROUNDS } from '@/content/vale/area'
import { memoOn } from '../../memo'
import type { Point } from '../game'

export const middleOf = ([x, y]: Cell): Point => ({ x: x + 0.5, y: y + 0.5 })
export const cellAt = ({ x, y }: Point): Cell => [Math.floor(x), Math.floor(y)]
export const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2)

/** The squares of an area. Beyond its edge, every answer is no. */
export interface Grid {
  width: number
  height: number
  isOpen(x: number, y: number): boolean
  /** It can be seen across. */
  isClear(x: number, y: number): boolean
  /** A path, paving or a bridge. */
  isPaved(x: number, y: number): boolean
}

const groundAt = (area: Area, x: number, y: number): Ground => (area.map[y]?.[x] ?? '#') as Ground

export const isTiny = (area: Area, [x, y]: Cell): boolean => GROUNDS[groundAt(area, x, y)] === 'tiny'

export const isOpenAt = (grid: Grid, { x, y }: Point): boolean => grid.isOpen(Math.floor(x), Math.floor(y))

/** Whether a walker who is `girth` wide on each side of this point touches nothing. */
export const hasRoom = (grid: Grid, { x, y }: Point, girth: number): boolean =>
  grid.isOpen(Math.floor(x - girth), Math.floor(y - girth)) &&
  grid.isOpen(Math.floor(x + girth), Math.floor(y - girth)) &&
  grid.isOpen(Math.floor(x - girth), Math.floor(y + girth)) &&
  grid.isOpen(Math.floor(x + girth), Math.floor(y + girth))

export const cellsOf = ({ width, height }: Pick<Grid, 'width' | 'height'>): Cell[] =>
  Array.from({ length: width * height }, (_, index): Cell => [index % width, Math.floor(index / width)])

const underProps = memoOn((area: Area): Cell[] =>
  area.props
    .filter((prop) => !prop.body)
    .flatMap(({ at: [left, top], size: [width, height] = [1, 1] }) =>
      cellsOf({ width, height }).map(([x, y]): Cell => [left + x, top + y]),
    ),
)

function build(area: Area, isShrunk: boolean, blocked: readonly Cell[]): Grid {
  const width = area.map[0]?.length ?? 0
  const height = area.map.length
  const isInside = (x: number, y: number): boolean => x >= 0 && y >= 0 && x < width && y < height
  const open = cellsOf({ width, height }).map(([x, y]) => {
    const ground = GROUNDS[groundAt(area, x, y)]
    return ground === 'open' || (ground === 'tiny' && isShrunk)
  })
  for (const [x, y] of [...underProps(area), ...blocked]) if (isInside(x, y)) open[y * width + x] = false
  return {
    width,
    height,
    isOpen: (x, y) => isInside(x, y) && open[y * width + x] === true,
    // A gap is too small for the full-sized to see through.
    isClear: (x, y) => groundAt(area, x, y) !== '#' && (isShrunk || groundAt(area, x, y) !== 'o'),
    isPaved: (x, y) => '=_'.includes(groundAt(area, x, y)),
  }
}

const NOTHING: readonly Cell[] = []
const gridsOf = memoOn((area: Area) => ({
  usual: memoOn((blocked: readonly Cell[]) => build(area, false, blocked)),
  shrunk: memoOn((blocked: readonly Cell[]) => build(area, true, blocked)),
}))

/** The same grid each time for the same area and the same `blocked` array. */
export function gridOf(area: Area, options: { isShrunk?: boolean; blocked?: readonly Cell[] } = {}): Grid {
  const { isShrunk, blocked } = options
  return gridsOf(area)[isShrunk ? 'shrunk' : 'usual'](blocked?.length ? blocked : NOTHING)
}

/** Squares that are joined share a number. Nobody cuts a corner, so only sides join. A blocked one has 0. */
const regionsOf = memoOn((grid: Grid): ((cell: Cell) => number) => {
  const regions = new Uint16Array(grid.width * grid.height)
  let count = 0
  for (const first of cellsOf(grid)) {
    if (!grid.isOpen(...first) || regions[first[1] * grid.width + first[0]]) continue
    count++
    const edge = [first]
    for (const [x, y] of edge) {
      if (!grid.isOpen(x, y) || regions[y * grid.width + x]) continue
      regions[y * grid.width + x] = count
      edge.push([x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1])
    }
  }
  return ([x, y]) => (grid.isOpen(x, y) ? (regions[y * grid.width + x] ?? 0) : 0)
})

/** From a blocked square, nothing can be reached. */
export function reachable(grid: Grid, from: Cell): (cell: Cell) => boolean {
  const regionOf = regionsOf(grid)
  const region = regionOf(from)
  return (cell) => region > 0 && regionOf(cell) === region
}

/** The square nearest to a point, of those that will do. */
export function nearestCell(grid: Grid, to: Point, willDo: (cell: Cell) => boolean): Cell | null {
  let nearest: Cell | null = null
  let least = Infinity
  for (const cell of cellsOf(grid)) {
    const away = distance(middleOf(cell), to)
    if (away >= least || !willDo(cell)) continue
    nearest = cell
    least = away
  }
  return nearest
}

export function isOnPlot({ plot }: Area, [x, y]: Cell): boolean {
  return !!plot && x >= plot[0][0] && y >= plot[0][1] && x <= plot[1][0] && y <= plot[1][1]
}
