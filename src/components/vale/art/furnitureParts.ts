import { flat, GOLD, inked, line, moved, oval, type Shape, WHITE } from '@/components/art/shapes'
import type { QuarterTurns } from '@/model/vale/terms'

/** All is measured from the middle of the piece's squares. */
export interface PieceArt {
  draw(turn: QuarterTurns, isLit: boolean): Shape[]
  /** How far it rises above the far edge of its squares. */
  rises: number
  /** Its pool of light at night. */
  light?: { y: number; radius: number; colour: string }
}

export const GLOW = '#ffe27a'
export const LEAF = '#43bf62'
export const PINK = '#ffb3d1'
export const WATER = '#7fdcff'

export const fine = (d: string, fill: string): Shape => ({ ...inked(d, fill), 'stroke-width': 2.2 })

/** A thick line with an inked edge. */
export const pole = (d: string, fill: string, width = 4): Shape[] => [
  line(d, width + 6),
  line(d, width, fill),
]

export const mirrored = (shapes: Shape[]): Shape[] => moved('scale(-1 1)', shapes)

/** For a round piece, which only looks the other way when it is turned. */
export const eitherWay =
  (shapes: Shape[]): PieceArt['draw'] =>
  (turn) =>
    turn % 2 ? mirrored(shapes) : shapes

/** For one that lies on the ground. */
export const spun =
  (shapes: Shape[]): PieceArt['draw'] =>
  (turn) =>
    moved(`rotate(${turn * 90})`, shapes)

/** The side that is given faces left. */
export const views =
  (front: Shape[], side: Shape[], back: Shape[]): PieceArt['draw'] =>
  (turn) =>
    [front, side, back][turn] ?? mirrored(side)

export function bloom(x: number, y: number, r: number, fill: string = WHITE, heart: string = GOLD): Shape[] {
  const petals = [0, 1, 2, 3, 4]
    .map((petal) => (petal * 2 * Math.PI) / 5)
    .map((angle) => oval(x + Math.sin(angle) * r * 0.6, y - Math.cos(angle) * r * 0.6, r * 0.45))
    .join('')
  return [line(petals, 3.5), flat(petals, fill), flat(oval(x, y, r * 0.35), heart)]
}

/** Rounds that run together, inked only on the outside. */
export function puffs(fill: string, rounds: [x: number, y: number, r: number][]): Shape[] {
  const d = rounds.map(([x, y, r]) => oval(x, y, r)).join('')
  return [line(d, 7), flat(d, fill)]
}
