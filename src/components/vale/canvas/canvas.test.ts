import { describe, expect, it } from 'vitest'
import type { Cell } from '@/content/vale/area'
import { followed, framed, ratioFor, shrinkAfter, squareFor, zoomOf } from './camera'
import { loopsOf, loosened, pathOf } from './contours'
import { listCopies, makeCopies } from './copies'
import { lightOf, shineOn } from './light'
import { FRESH_PACE, paceAfter } from './pace'
import { matrixOf } from './transform'

const cellsOf = (...rows: string[]): Cell[] =>
  rows.flatMap((row, y) => [...row].flatMap((letter, x): Cell[] => (letter === '#' ? [[x, y]] : [])))

describe('the camera', () => {
  const [map, view] = [
    { width: 30, height: 30 },
    { width: 400, height: 800 },
  ]

  it('follows a point in the middle of the map exactly', () => {
    expect(framed({ x: 15, y: 14 }, map, view, 50)).toEqual({ x: 15, y: 14 })
  })

  it('stops at the sides, and goes past the top and bottom only by the room for the buttons', () => {
    expect(framed({ x: 0, y: 0 }, map, view, 50)).toEqual({ x: 4, y: 6.2 })
    expect(framed({ x: 30, y: 30 }, map, view, 50)).toEqual({ x: 26, y: 24.2 })
  })

  it('centres a map that is narrower than the view', () => {
    expect(framed({ x: 1, y: 15 }, { width: 6, height: 30 }, view, 50).x).toBe(3)
  })

  it('catches up as fast in two short frames as in one long one', () => {
    const [from, to] = [
      { x: 0, y: 0 },
      { x: 10, y: 0 },
    ]
    expect(followed(from, to, 140).x).toBeCloseTo(6.32)
    expect(followed(followed(from, to, 70), to, 70).x).toBeCloseTo(6.32)
  })

  it('shows larger squares on a tablet, with fewer pixels to each', () => {
    const screens = [
      { width: 360, height: 640 },
      { width: 390, height: 844 },
      { width: 1180, height: 820 },
      { width: 2560, height: 1440 },
    ]
    expect(screens.map(squareFor)).toEqual([45, 46, 60, 60])
    expect(screens.map((screen) => +ratioFor(screen, 3).toFixed(1))).toEqual([2, 2, 1.5, 1])
  })

  it('ends its zoom at exactly ten times, and at exactly one on the way back', () => {
    expect(zoomOf(shrinkAfter(0, true, 350))).toBeCloseTo(3.16)
    expect(zoomOf(shrinkAfter(0.9, true, 100))).toBe(10)
    expect(zoomOf(shrinkAfter(0.1, false, 100))).toBe(1)
  })
})

describe('contours', () => {
  const cornersOf = (...rows: string[]) => loopsOf(cellsOf(...rows)).map((loop) => loop.join(' '))

  it('runs squares that share a side into one outline', () => {
    expect(cornersOf('##', '#.')).toEqual(['0,0 1,0 2,0 2,1 1,1 1,2 0,2 0,1'])
  })

  it('keeps apart squares that touch only at a corner', () => {
    expect(cornersOf('#.', '.#')).toEqual(['0,0 1,0 1,1 0,1', '1,1 2,1 2,2 1,2'])
  })

  it('goes round a hole the other way, so that it is not filled', () => {
    expect(cornersOf('###', '#.#', '###')[1]).toBe('2,1 1,1 1,2 2,2')
  })

  it('draws the corners of stairs towards a slope', () => {
    const [stairs] = loopsOf(cellsOf('#..', '##.', '###'))
    expect(loosened(stairs!, 0).slice(2, 4)).toEqual([
      [1.22, 0.78],
      [1.78, 1.22],
    ])
  })

  it('rounds each corner', () => {
    expect(pathOf(loopsOf([[0, 0]])[0]!, 0.2, 10)).toBe(
      'M0 2Q0 0 2 0L8 0Q10 0 10 2L10 8Q10 10 8 10L2 10Q0 10 0 8Z',
    )
  })
})

describe('a transform', () => {
  it.each([
    ['translate(5)', [1, 0, 0, 1, 5, 0]],
    ['translate(10 20) scale(2)', [2, 0, 0, 2, 10, 20]],
    ['scale(-1,.5) translate(10-20)', [-1, 0, 0, 0.5, -10, -10]],
    ['rotate(90 10 0)', [0, 1, -1, 0, 10, -10]],
    ['skewX(45)', [1, 0, 1, 1, 0, 0]],
    ['matrix(1 2 3 4 5 6e1)', [1, 2, 3, 4, 5, 60]],
  ])('reads %s as SVG does', (text, matrix) => {
    expect(matrixOf(text)).toEqual(matrix.map((value) => expect.closeTo(value)))
  })
})

describe('the light', () => {
  it('lays nothing over the day, and has the lamps lit by dusk', () => {
    expect(lightOf(0, false)).toMatchObject({ alpha: 0, isLit: false })
    expect(lightOf(0.5, false).isLit).toBe(true)
  })

  it('is clearer after a Carrot, with the lamps still lit', () => {
    expect(lightOf(1, false).alpha).toBe(0.55)
    expect(lightOf(1, true)).toMatchObject({ alpha: expect.closeTo(0.25), isLit: true })
  })

  it('is brighter nearer a lamp', () => {
    const lamps = [{ x: 0, y: 0, radius: 100, colour: '#fff' }]
    expect([0.5, 1.5, 2.5].map((x) => shineOn(lamps, { x, y: 0.5 }))).toEqual([2, 1, 0])
  })
})

describe('a device’s pace', () => {
  const after = (everyTenthMs: number, count = 180, from = FRESH_PACE) =>
    Array.from({ length: count }, (_, n) => (n % 10 ? 16.7 : everyTenthMs)).reduce(paceAfter, from)

  it('is behind when a tenth of its frames are late, but not for pauses or on a first glance', () => {
    const all = [after(16.7), after(33.3), after(150), after(500), after(33.3, 80)]
    expect(all.map(({ isBehind }) => isBehind)).toEqual([false, true, true, false, false])
  })

  it('stays behind once the worker lets it keep up', () => {
    expect(after(16.7, 500, after(33.3)).isBehind).toBe(true)
  })
})

it('makes listed copies in order, each with its own blend, alpha and smoothing, and skips a bitmap that has gone', () => {
  const [copies, made, size] = [[], [], { width: 9, height: 9 }]
  const list = listCopies(size, copies, (image) => image.width)
  list.drawImage({ width: 1 }, 10, 20)
  list.drawImage({ width: 3 }, 0, 0)
  Object.assign(list, {
    globalAlpha: 0.5,
    imageSmoothingEnabled: false,
    globalCompositeOperation: 'destination-out',
  })
  list.drawImage({ width: 2 }, 1, 2, 3, 4, 5, 6, 7, 8)

  const pen = {
    drawImage: (...all) =>
      made.push([pen.globalCompositeOperation, pen.globalAlpha, pen.imageSmoothingEnabled, ...all]),
  }
  makeCopies(
    pen,
    copies,
    new Map([
      [1, 'tile'],
      [2, 'hero'],
    ]),
  )
  expect(made).toEqual([
    ['source-over', 1, true, 'tile', 10, 20],
    ['destination-out', 0.5, false, 'hero', 1, 2, 3, 4, 5, 6, 7, 8],
  ])
})
