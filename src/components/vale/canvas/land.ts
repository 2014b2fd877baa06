import type { Area, Cell, Ground } from '@/content/vale/area'
import { type AreaPack, type GroundArt, SQUARE } from '../art/areaArt'
import type { Size } from './camera'
import { loopsOf, loosened, pathOf } from './contours'

export interface Layer {
  letter: Ground
  art: GroundArt
  outline: Path2D
}

/** An area's ground as outlines, from the lowest up. */
export interface Land extends Size {
  edge: Path2D
  layers: Layer[]
  /** The squares of `o`. */
  gaps: Cell[]
}

const LOWEST_FIRST: Ground[] = [',', '~', '=', ':', '_', '#']
const BESIDE: Cell[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
]

/** Beyond the map it is the nearest square's, so that a river or a wall runs off the edge. */
export function letterAt({ map }: Area, x: number, y: number): Ground {
  const row = map[Math.min(map.length - 1, Math.max(0, Math.floor(y)))]!
  return row[Math.min(row.length - 1, Math.max(0, Math.floor(x)))] as Ground
}

export function cellsIn(left: number, top: number, right: number, bottom: number): Cell[] {
  const cells: Cell[] = []
  for (let y = Math.floor(top); y < bottom; y++)
    for (let x = Math.floor(left); x < right; x++) cells.push([x, y])
  return cells
}

/** A patch runs on beneath a higher one, as water does under a bridge, wherever it would not peep out. */
function covers(area: Area, letter: Ground, [x, y]: Cell): boolean {
  const heightAt = (dx: number, dy: number): number => {
    const found = letterAt(area, x + dx, y + dy)
    return LOWEST_FIRST.indexOf(found === 'o' ? '#' : found) - LOWEST_FIRST.indexOf(letter)
  }
  if (heightAt(0, 0) <= 0) return heightAt(0, 0) === 0
  const beside = BESIDE.map(([dx, dy]) => heightAt(dx, dy))
  return beside.includes(0) && beside.every((height) => height >= 0)
}

function outlineOf(cells: Cell[], isCrisp: boolean): Path2D {
  const paths = loopsOf(cells).map((loop) =>
    isCrisp ? pathOf(loop, 0.2, SQUARE) : pathOf(loosened(loop, 0.11), 0.5, SQUARE),
  )
  return new Path2D(paths.join(''))
}

export function landOf({ area, art: { grounds } }: AreaPack): Land {
  const [width, height] = [area.map[0]!.length, area.map.length]
  const [all, withBorder] = [cellsIn(0, 0, width, height), cellsIn(-1, -1, width + 1, height + 1)]
  const layers = LOWEST_FIRST.flatMap((letter) => {
    const art = grounds[letter]
    const cells = withBorder.filter((cell) => covers(area, letter, cell))
    if (!art || !cells.length) return []
    const isCrisp = letter === '_' || letter === ':' || art.pattern === 'bricks'
    return { letter, art, outline: outlineOf(cells, isCrisp) }
  })
  const gaps = all.filter(([x, y]) => letterAt(area, x, y) === 'o')
  return { width, height, layers, gaps, edge: outlineOf(all, false) }
}
