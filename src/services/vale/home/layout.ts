import { type Area, type Cell, type Ground, GROUNDS } from '@/content/vale/area'
import type { Line } from '@/model/line'
import { line } from '../../lines'
import { memoLast, memoOn } from '../../memo'
import type { Game } from '../game'
import { gridOf, isOnPlot, reachable } from '../map/grid'
import { type Footprint, footprintOf } from './footprint'

export type Household = Pick<Game, 'area' | 'vale' | 'creations'>

export const covers = ({ cells }: Footprint, [x, y]: Cell): boolean =>
  cells.some((cell) => cell[0] === x && cell[1] === y)

const blockedCells = (layout: readonly Footprint[]): Cell[] =>
  layout.flatMap(({ cells, blocks }) => (blocks ? cells : []))

/** The squares that stay bare, and within reach. */
const keptClear = memoOn((area: Area): Cell[] => [
  ...area.portals.flatMap(({ at }): Cell[] => [at, [at[0], at[1] + 1]]),
  ...[...area.doors, ...area.patches, ...area.finds].map(({ at }) => at),
  ...Object.values(area.marks),
  ...area.nooks,
])

const isBare = (area: Area, [x, y]: Cell): boolean =>
  GROUNDS[area.map[y]?.[x] as Ground] === 'open' && gridOf(area).isOpen(x, y)

export function whyNoSpace(area: Area, others: readonly Footprint[], piece: Footprint): Line | null {
  if (!piece.cells.every((cell) => isOnPlot(area, cell))) return line('valeFurniture.refused.offPlot')
  if (!piece.cells.every((cell) => isBare(area, cell))) return line('valeFurniture.refused.notOpen')
  if (keptClear(area).some((cell) => covers(piece, cell))) return line('valeFurniture.refused.keptClear')
  const isInTheWay = (other: Footprint): boolean =>
    other.thing.isFlat === piece.thing.isFlat && piece.cells.some((cell) => covers(other, cell))
  return others.some(isInTheWay) ? line('valeFurniture.refused.taken') : null
}

/** Whether the furniture parts any of these squares from the portal, for a hero of either size. */
export function cutsOff(area: Area, layout: readonly Footprint[], cells = keptClear(area)): boolean {
  const portal = area.portals[0]?.at
  if (!portal) return false
  const blocked = blockedCells(layout)
  const hasTinyPlaces = area.map.some((row) => row.includes('o'))
  return (hasTinyPlaces ? [false, true] : [false]).some((isShrunk) => {
    const reaches = reachable(gridOf(area, { isShrunk, blocked }), portal)
    const lost = cells.filter((cell) => !reaches(cell))
    return lost.length > 0 && lost.some(reachable(gridOf(area, { isShrunk }), portal))
  })
}

function settle({ area, vale, creations }: Household): Footprint[] {
  const wanted = vale.pieces
    .flatMap((piece) => (piece.spot && footprintOf(piece, piece.spot, creations)) ?? [])
    .sort((a, b) => (a.thing.id < b.thing.id ? -1 : 1))
  const keep = (isWall: (layout: Footprint[]) => boolean): Footprint[] =>
    wanted.reduce<Footprint[]>((kept, piece) => {
      const next = [...kept, piece]
      return whyNoSpace(area, kept, piece) || (piece.blocks && isWall(next)) ? kept : next
    }, [])
  // One search of the map is nearly always enough. Only a merged wall takes one for each piece.
  const spaced = keep(() => false)
  return cutsOff(area, spaced) ? keep((layout) => cutsOff(area, layout)) : spaced
}

export interface Layout {
  standing: Footprint[]
  things: Footprint['thing'][]
  blocked: Cell[]
}

/**
 * What stands at Home. Two devices' placings can merge into an overlap or a wall: then pieces are taken
 * in order of id, so that every device agrees, and one that no longer fits counts as put away.
 */
export const layoutOf = memoLast(
  ({ area, vale, creations }: Household) => [vale.pieces, area, creations],
  (game): Layout => {
    const standing = game.area.plot ? settle(game) : []
    return { standing, things: standing.map(({ thing }) => thing), blocked: blockedCells(standing) }
  },
)
