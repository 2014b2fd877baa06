import type { Point } from '@/services/vale/game'

export interface Size {
  width: number
  height: number
}

/** How much larger the world is to the shrunk. */
export const SHRUNK_ZOOM = 10

/** CSS pixels that the buttons cover. The map's edges scroll clear of them. */
export const BUTTONS = { top: 90, bottom: 110 }

/** Every pixel is copied in every frame, so a large screen gets fewer to each CSS pixel. */
const MOST_PIXELS = 2_200_000
const FOLLOW_MS = 140
const ZOOM_MS = 700

const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value))

/** In CSS pixels. */
export const squareFor = ({ width, height }: Size): number =>
  Math.round(clamp(46 + (Math.min(width, height) - 390) / 25, 44, 60))

export const ratioFor = ({ width, height }: Size, wanted: number): number =>
  Math.min(wanted, clamp(Math.sqrt(MOST_PIXELS / (width * height)), 1, 2))

function within(value: number, least: number, most: number): number {
  return least > most ? (least + most) / 2 : clamp(value, least, most)
}

/** The point for the middle of the view: the nearest to `point` that stays on the map. A small map is centred. */
export function framed(point: Point, map: Size, view: Size, square: number): Point {
  const [across, down] = [view.width / 2 / square, view.height / 2 / square]
  return {
    x: within(point.x, across, map.width - across),
    y: within(point.y, down - BUTTONS.top / square, map.height - down + BUTTONS.bottom / square),
  }
}

/** It closes the same share of the gap in the same time, however many frames that is. */
export function followed(from: Point, to: Point, ms: number): Point {
  const share = 1 - Math.exp(-ms / FOLLOW_MS)
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }
}

/** `shrink` goes from 0 at full size to 1 when shrunk. */
export const shrinkAfter = (shrink: number, isShrunk: boolean, ms: number): number =>
  clamp(shrink + (isShrunk ? ms : -ms) / ZOOM_MS, 0, 1)

export const zoomOf = (shrink: number): number => SHRUNK_ZOOM ** (shrink * shrink * (3 - 2 * shrink))
