import { flat, inked, moved, type Shape } from '@/components/art/shapes'
import { box, SHADE } from '@/components/art/town/parts'
import type { QuarterTurns } from '@/model/vale/terms'

// Square furniture is built once from blocks, and each of its four views is worked out from them.

type Span = readonly [from: number, to: number]

export interface Block {
  /** From the middle of the piece: `x` to the right, `y` towards the viewer, and `z` up. */
  x: Span
  y: Span
  z: Span
  fill: string
  round?: number
  /** Drawn about the middle of that face, whenever it shows. */
  front?: Shape[]
  side?: Shape[]
  back?: Shape[]
  /** Stands on the middle of its top. */
  top?: Shape[]
}

export const block = (x: Span, y: Span, z: Span, fill: string, more?: Partial<Block>): Block => ({
  x,
  y,
  z,
  fill,
  ...more,
})

export const about = (half: number): Span => [-half, half]
const opposite = ([from, to]: Span): Span => [-to, -from]
const middle = ([from, to]: Span): number => (from + to) / 2

/** A block, and its twin on the other side. */
export const pair = (one: Block): Block[] => [one, { ...one, x: opposite(one.x) }]

export const legs = (x: Span, y: Span, height: number, fill: string): Block[] =>
  [y, opposite(y)].flatMap((row) => pair(block(x, row, [0, height], fill, { round: 2 })))

/** A quarter turn clockwise brings the front round to the left. */
const turned = (one: Block, turn: number): Block =>
  turn === 0 ? one : turned({ ...one, x: opposite(one.y), y: one.x }, turn - 1)

function hides(near: Block, far: Block): boolean {
  const sharesColumns = near.x[0] < far.x[1] && far.x[0] < near.x[1]
  const isAhead = (a: Block, b: Block): boolean => a.y[0] >= b.y[1] || a.z[0] >= b.z[1]
  return sharesColumns && isAhead(near, far) && !isAhead(far, near)
}

function backToFront(blocks: Block[]): Block[] {
  const next = blocks.find((one) => !blocks.some((other) => hides(one, other))) ?? blocks[0]
  return next ? [next, ...backToFront(blocks.filter((one) => one !== next))] : []
}

function drawBlock(
  { x, y, z, fill, round = 4, ...faces }: Block,
  turn: QuarterTurns,
  squash: number,
): Shape[] {
  const [width, height] = [x[1] - x[0], z[1] - z[0]]
  const [top, edge] = [y[0] * squash - z[1], y[1] * squash - z[1]]
  const corner = Math.min(round, width / 2, (edge + height - top) / 2)
  const outline = box(x[0], top, width, edge + height - top, corner)
  const face = [faces.front, faces.side, faces.back, faces.side][turn] ?? []
  return [
    flat(outline, fill),
    flat(box(x[0], edge, width, height, Math.min(corner, height / 2)), SHADE, 0.16),
    inked(outline, 'none'),
    ...moved(`translate(${middle(x)} ${edge + height / 2})`, face),
    ...moved(`translate(${middle(x)} ${(top + edge) / 2})`, faces.top ?? []),
  ]
}

/** About the middle of its squares. Depth is squashed, but for pieces that must meet their neighbours. */
export const drawBlocks = (blocks: Block[], turn: QuarterTurns, squash = 0.72): Shape[] =>
  backToFront(blocks.map((one) => turned(one, turn))).flatMap((one) => drawBlock(one, turn, squash))
