import { oval } from '@/components/art/shapes'
import { box } from '@/components/art/town/parts'
import type { Cell } from '@/content/vale/area'
import { type GroundArt, SQUARE } from '../art/areaArt'
import { cellsIn } from './land'
import { noise } from './noise'
import { apart, fill, stroke } from './paint'
import { blank, type Pen, release } from './pen'

/** One square's lines, and the parts of it that catch the light. */
type Pattern = (x: number, y: number) => { lines: string; lights?: string }

const PATTERNS: Record<NonNullable<GroundArt['pattern']>, Pattern> = {
  boards(x, y) {
    const rows = [0, 1, 2].map((row) => {
      const [left, top] = [x * SQUARE, (y + row / 3) * SQUARE]
      const joint = (x + y + row) % 2 ? `M${left + 8 + noise(x, y, row) * 34} ${top}v${SQUARE / 3}` : ''
      return `M${left} ${top}h${SQUARE}${joint}`
    })
    return { lines: rows.join(''), lights: `M${x * SQUARE} ${(y + 1 / 3) * SQUARE}h50v16h-50Z` }
  },
  cobbles(x, y) {
    const stones = [0, 1, 2, 3, 4, 5].map((stone) => {
      const row = y * 3 + (stone >> 1)
      const left = x * SQUARE + (stone % 2) * 25 + (row % 2) * 12 + noise(x, y, stone) * 3
      return box(left, (row * SQUARE) / 3 + 2, 18 + noise(x, y, stone + 6) * 4, 12.5, 6)
    })
    const some = (share: number): string => stones.filter((_, at) => noise(x, y, at + 12) < share).join('')
    return { lines: some(0.62), lights: some(0.3) }
  },
  bricks(x, y) {
    const rows = [0, 1, 2, 3].map((row) => {
      const [left, top] = [x * SQUARE, (y + row / 4) * SQUARE]
      return `M${left} ${top}h${SQUARE}m${row % 2 ? -6 : -18.5} 0v12.5m-25 0v-12.5`
    })
    const row = Math.floor(noise(x, y, 3) * 4)
    return {
      lines: rows.join(''),
      lights: box(x * SQUARE + (row % 2 ? 20 : 7.5), (y + row / 4) * SQUARE + 1, 23, 10.5, 2),
    }
  },
  ripples(x, y) {
    const [left, top] = [(x + noise(x, y, 4) * 0.5) * SQUARE, (y + 0.2 + noise(x, y, 5) * 0.6) * SQUARE]
    return { lines: noise(x, y, 6) < 0.6 ? `M${left} ${top}q6 6 12 0q6 6 12 0` : '' }
  },
}

export function paintPattern(pen: Pen, { pattern, rim }: GroundArt, cells: readonly Cell[]): void {
  if (!pattern) return
  const squares = cells.map(([x, y]) => PATTERNS[pattern](x, y))
  fill(pen, new Path2D(squares.map(({ lights = '' }) => lights).join('')), '#ffffff26')
  apart(pen, () => {
    pen.globalAlpha = pattern === 'cobbles' ? 0.45 : 0.65
    stroke(
      pen,
      new Path2D(squares.map(({ lines }) => lines).join('')),
      rim,
      pattern === 'ripples' ? 2.5 : 1.7,
    )
  })
}

/** Faint blots and specks, so that no ground is one flat colour. None reaches past the next square. */
export function paintMottling(pen: Pen, cells: readonly Cell[], salt: number, dark: string): void {
  for (const [x, y] of cells) {
    const chance = (which: number): number => noise(x, y, salt * 8 + which)
    const [left, top] = [(x + chance(0)) * SQUARE, (y + chance(1)) * SQUARE]
    const size = 16 + chance(2) * 20
    const isBlot = chance(3) < 0.4
    const shape = isBlot
      ? oval(left, top, size, size * 0.55) +
        oval(left + size * 0.55, top + size * 0.35, size * 0.7, size * 0.42)
      : oval(left, top, 2.6, 1.6) + oval(left + 7, top + 3, 1.8, 1.2)
    const isLight = chance(4) < 0.55
    apart(pen, () => {
      pen.globalAlpha = (isLight ? 0.08 : 0.13) * (isBlot ? 1 : 2.5)
      fill(pen, new Path2D(shape), isLight ? '#fffbe0' : dark)
    })
  }
}

const GRAIN = 32

/** Makes each pixel a little lighter or darker than the next, so that the shrunk can see them one by one. */
export function paintGrain(pen: Pen): void {
  const grain = blank(GRAIN, GRAIN)
  for (const [x, y] of cellsIn(0, 0, GRAIN, GRAIN)) {
    grain.globalAlpha = noise(x, y, 50) ** 2 * 0.11
    grain.fillStyle = noise(x, y, 51) < 0.5 ? '#fffbd0' : '#0b3a50'
    grain.fillRect(x, y, 1, 1)
  }
  apart(pen, () => {
    pen.resetTransform()
    pen.fillStyle = pen.createPattern(grain.canvas, 'repeat') ?? 'transparent'
    pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height)
  })
  release(grain)
}

/** Cracks down the front of a cliff or hedge that has no bricks. */
export function paintCracks(pen: Pen, cells: readonly Cell[]): void {
  const cracks = cells.flatMap(([x, y]) =>
    [0, 1].map((half) => {
      const left = (x + (half + 0.2 + noise(x, y, 20 + half) * 0.6) / 2) * SQUARE
      return `M${left} ${(y + 0.56) * SQUARE}q3 5 0 ${7 + noise(x, y, 22 + half) * 9}`
    }),
  )
  stroke(pen, new Path2D(cracks.join('')), '#150a3326', 2.5)
}
