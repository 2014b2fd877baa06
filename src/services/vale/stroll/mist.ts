import type { Area } from '@/content/vale/area'
import { FOLK } from '@/content/vale/people'
import { chanceOf } from '../../hash'
import { memoLast } from '../../memo'
import type { Moment } from '../clock'
import type { Point } from '../game'
import { cellsOf, distance, middleOf } from '../map/grid'
import type { Bank } from '../scene'

/** There is a bank to each block of this size. One that wraps round is this far off the map, out of sight. */
const BLOCK = 6
const LEAST_RADIUS = 3.2
const SWELL = 1
const SWAY = 0.9
/** Squares a second. Each row has its own speed, so that gaps open and close. */
const LEAST_DRIFT = 0.12
/** Folk keep a fire going, so that a hero with no goggles can still find the goggle maker. */
const CLEARING = 1.2

const skyOf = memoLast(
  (area: Area, seed: string) => [area, seed],
  (area, seed) => {
    const width = Math.ceil((area.map[0]?.length ?? 0) / BLOCK) + 2
    const height = Math.ceil(area.map.length / BLOCK) + 1
    const banks = cellsOf({ width, height }).map(([column, row]) => ({
      x: (column + chanceOf(seed, 'mist', row) + chanceOf(seed, 'mist', row, column) / 4) * BLOCK,
      y: row * BLOCK,
      drift: LEAST_DRIFT * (1 + chanceOf(seed, 'drift', row)),
      phase: chanceOf(seed, 'swell', row, column) * 2 * Math.PI,
    }))
    const fires = FOLK.flatMap((person) => (area.marks[person] ? [middleOf(area.marks[person])] : []))
    return { banks, fires, span: width * BLOCK }
  },
)

export function mistIn(area: Area, { seed, at }: Moment): Bank[] {
  if (!area.isMisty) return []
  const { banks, fires, span } = skyOf(area, seed)
  const seconds = at / 1000
  return banks.map(({ x, y, drift, phase }) => {
    const middle = {
      x: ((x + drift * seconds) % span) - BLOCK,
      y: y + SWAY * Math.sin(seconds / 13 + phase * 3),
    }
    const radius = LEAST_RADIUS + (SWELL * (1 + Math.sin(seconds / 9 + phase))) / 2
    const room = Math.min(radius, ...fires.map((fire) => distance(fire, middle) - CLEARING))
    return { ...middle, radius: Math.max(0, room) }
  })
}

export const isInMist = (mist: readonly Bank[], at: Point): boolean =>
  mist.some((bank) => distance(bank, at) < bank.radius)
