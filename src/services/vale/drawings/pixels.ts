import { DRAWING_SIZE } from '@/model/vale/terms'

// A picture is a hex digit for each pixel, row by row. A colour is that digit's number, and 0 is clear.

export const BLANK = '0'.repeat(DRAWING_SIZE ** 2)

export const isPixels = (text: string): boolean => text.length === BLANK.length && /^[0-9a-f]+$/.test(text)

export const colourAt = (pixels: string, index: number): number => parseInt(pixels.charAt(index), 16)

export const columnOf = (index: number): number => index % DRAWING_SIZE
export const rowOf = (index: number): number => Math.floor(index / DRAWING_SIZE)

/** The pixel across the middle from this one. */
export const twinOf = (index: number): number => index + DRAWING_SIZE - 1 - 2 * columnOf(index)

/** It stops at the edge. */
export function pixelAt(column: number, row: number): number {
  const within = (n: number): number => Math.max(0, Math.min(DRAWING_SIZE - 1, Math.floor(n)))
  return within(row) * DRAWING_SIZE + within(column)
}

export function painted(pixels: string, indexes: Iterable<number>, colour: number): string {
  const digits = [...pixels]
  for (const index of indexes) digits[index] = colour.toString(16)
  return digits.join('')
}

/** Both ends and all between, since a quick finger skips pixels. */
export function strokeBetween(from: number, to: number): number[] {
  const [across, down] = [columnOf(to) - columnOf(from), rowOf(to) - rowOf(from)]
  const steps = Math.max(Math.abs(across), Math.abs(down), 1)
  return Array.from({ length: steps + 1 }, (_, step) =>
    pixelAt(columnOf(from) + 0.5 + (across * step) / steps, rowOf(from) + 0.5 + (down * step) / steps),
  )
}

/** All that joins this pixel by its sides and shares its colour. */
export function regionAt(pixels: string, start: number): number[] {
  const region = new Set([start])
  for (const index of region) {
    const [x, y] = [columnOf(index), rowOf(index)]
    for (const next of [pixelAt(x - 1, y), pixelAt(x + 1, y), pixelAt(x, y - 1), pixelAt(x, y + 1)])
      if (pixels[next] === pixels[start]) region.add(next)
  }
  return [...region]
}
