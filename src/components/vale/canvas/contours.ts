import type { Cell } from '@/content/vale/area'
import { noise } from './noise'

/** Corners of squares, one step apart. It runs clockwise round a patch, and the other way round a hole. */
export type Loop = Cell[]

const SIDES = [
  { beyond: [0, -1], from: [0, 0], step: [1, 0] },
  { beyond: [1, 0], from: [1, 0], step: [0, 1] },
  { beyond: [0, 1], from: [1, 1], step: [-1, 0] },
  { beyond: [-1, 0], from: [0, 1], step: [0, -1] },
] as const

/** The outlines of some squares. Two that touch only at a corner are outlined apart. */
export function loopsOf(cells: readonly Cell[]): Loop[] {
  const inside = new Set(cells.map(String))
  const edges = new Map<string, readonly [number, number, number]>()
  for (const [x, y] of cells)
    SIDES.forEach(({ beyond, from }, side) => {
      const edge = [x + from[0], y + from[1], side] as const
      if (!inside.has(`${x + beyond[0]},${y + beyond[1]}`)) edges.set(String(edge), edge)
    })
  const loops: Loop[] = []
  for (const first of edges.values()) {
    const loop: Loop = []
    for (let edge: typeof first | undefined = first; edge;) {
      const [x, y, side]: typeof first = edge
      const [dx, dy]: Cell = SIDES[side]!.step
      loop.push([x, y])
      edges.delete(String(edge))
      if (x + dx === first[0] && y + dy === first[1]) break
      edge = [1, 0, 3].map((turn) => edges.get(`${x + dx},${y + dy},${(side + turn) % 4}`)).find(Boolean)
    }
    loops.push(loop)
  }
  return loops
}

const around = (loop: Loop, index: number): Cell => loop[(index + loop.length) % loop.length]!

function turnAt(loop: Loop, index: number): number {
  const [[ax, ay], [bx, by], [cx, cy]] = [
    around(loop, index - 1),
    around(loop, index),
    around(loop, index + 1),
  ]
  return (bx - ax) * (cy - by) - (by - ay) * (cx - bx)
}

/** Stairs become slopes, and straight runs wander by up to `wobble` of a square. */
export function loosened(loop: Loop, wobble: number): Loop {
  return loop.map(([x, y], index) => {
    const turn = turnAt(loop, index)
    const isStair = turn * turnAt(loop, index - 1) < 0 || turn * turnAt(loop, index + 1) < 0
    const pull = isStair ? 0.22 : 0.07
    const [[ax, ay], [cx, cy]] = [around(loop, index - 1), around(loop, index + 1)]
    return [
      x + (ax + cx - 2 * x) * pull + (noise(x, y, 1) * 2 - 1) * wobble,
      y + (ay + cy - 2 * y) * pull + (noise(x, y, 2) * 2 - 1) * wobble,
    ]
  })
}

/** An SVG path. Each bend starts `rounding` of a step from its corner, so 0.5 leaves nothing straight. */
export function pathOf(loop: Loop, rounding: number, scale: number): string {
  const bends = loop.map(([x, y], index) => {
    const towards = ([toX, toY]: Cell, share: number): string =>
      `${+((x + (toX - x) * share) * scale).toFixed(1)} ${+((y + (toY - y) * share) * scale).toFixed(1)}`
    const [before, after] = [around(loop, index - 1), around(loop, index + 1)]
    return `${towards(before, rounding)}Q${towards(after, 0)} ${towards(after, rounding)}`
  })
  return `M${bends.join('L')}Z`
}
