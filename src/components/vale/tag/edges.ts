import type { Point } from '@/services/vale/game'

export interface Box {
  width: number
  height: number
}

/** `turn` is in radians, clockwise from pointing right. */
export interface Edge extends Point {
  turn: number
}

/** In pixels: half a pointer, with its arrow. */
const INSET = 34

/** Where a pointer goes for someone outside the box, and null for someone in it. */
export function edgeFor({ x, y }: Point, { width, height }: Box): Edge | null {
  if (x >= 0 && x <= width && y >= 0 && y <= height) return null
  const within = (value: number, size: number): number => Math.max(INSET, Math.min(size - INSET, value))
  const at = { x: within(x, width), y: within(y, height) }
  return { ...at, turn: Math.atan2(y - at.y, x - at.x) }
}
