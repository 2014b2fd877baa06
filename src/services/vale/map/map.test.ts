import { anArea } from '@tests/support/vale/strolls'
import { describe, expect, it } from 'vitest'
import { chanceOf } from '../../hash'
import { cellsOf, gridOf, isOpenAt, middleOf, reachable } from './grid'
import { along, lengthOf, pathBetween } from './paths'
import { placeIn } from './places'
import { canSee } from './sight'

const at = (x: number, y: number) => middleOf([x, y])

describe('a grid', () => {
  const area = anArea('.#~o:.. .......', {
    props: [
      { art: 'cart', at: [0, 1], size: [2, 1] },
      { art: 'rug', at: [2, 1], body: 'flat' },
      { art: 'reeds', at: [3, 1], body: 'soft' },
    ],
  })
  const drawn = (options?: Parameters<typeof gridOf>[1]) => {
    const grid = gridOf(area, options)
    return cellsOf(grid)
      .map((cell) => (grid.isOpen(...cell) ? '.' : 'x'))
      .join('')
  }

  it('is blocked by walls, water, tiny places, solid props and furniture', () => {
    expect(drawn({ blocked: [[6, 1]] })).toBe('.xxxx..' + 'xx....x')
    expect(gridOf(area).isOpen(7, 0)).toBe(false)
  })

  it('opens tiny places to the shrunk', () => {
    expect(drawn({ isShrunk: true })).toBe('.xx....' + 'xx.....')
  })

  it('is built once', () => {
    expect(gridOf(area, { blocked: [] })).toBe(gridOf(area))
  })
})

describe('a path', () => {
  it('is a straight line over open ground', () => {
    expect(pathBetween(gridOf(anArea('..... ..... .....')), at(0, 0), at(4, 2))).toEqual([at(0, 0), at(4, 2)])
  })

  it('goes round a wall', () => {
    const path = pathBetween(gridOf(anArea('.... ###. ....')), at(0, 0), at(0, 2))
    expect(path).toEqual([at(0, 0), at(3, 0), at(3, 2), at(0, 2)])
  })

  it('does not squeeze between two corners', () => {
    expect(pathBetween(gridOf(anArea('.# #.')), at(0, 0), at(1, 1))).toBeNull()
  })

  it('keeps folk to the paving, while a hero cuts across', () => {
    const grid = gridOf(anArea('=......= ========'))
    expect(along(pathBetween(grid, at(0, 0), at(7, 0)) ?? [], 4).y).toBeGreaterThan(1)
    expect(pathBetween(grid, at(0, 0), at(7, 0), 'direct')).toEqual([at(0, 0), at(7, 0)])
  })

  it('exists between any joined squares, and touches no wall', () => {
    let walked = 0
    for (let seed = 0; seed < 60; seed++) {
      const letter = (x: number, y: number) =>
        x + y === 0 ? '.' : '#=...'[Math.floor(chanceOf(seed, x, y) * 5)]
      const rows = Array.from({ length: 9 }, (_, y) =>
        Array.from({ length: 9 }, (_, x) => letter(x, y)).join(''),
      )
      const grid = gridOf(anArea(rows.join(' ')))
      const path = pathBetween(grid, { x: 0.9, y: 0.05 }, at(8, 8), seed % 2 ? 'direct' : 'by-paths')
      expect(path !== null).toBe(reachable(grid, [0, 0])([8, 8]))
      if (!path) continue
      walked++
      const points = Array.from({ length: 400 }, (_, step) => along(path, (lengthOf(path) * step) / 399))
      expect(points.filter((point) => !isOpenAt(grid, point))).toEqual([])
    }
    expect(walked).toBeGreaterThan(20)
  })

  it('is walked from end to end, facing the way it goes', () => {
    const path = [at(3, 0), at(0, 0), at(0, 2)]
    expect(along(path, 1)).toEqual({ x: 2.5, y: 0.5, facing: -1, isMoving: true })
    expect(along(path, 9)).toEqual({ x: 0.5, y: 2.5, facing: -1, isMoving: false })
  })
})

it('sees across water but not through a wall, and only so far', () => {
  const grid = gridOf(anArea('..#.. ..#.. ..#.. ..~..'))
  expect(canSee(grid, at(0, 3), at(4, 3), 3)).toBe(false)
  expect(canSee(grid, at(0, 3), at(4, 3), 4)).toBe(true)
  expect(canSee(grid, at(1, 1), at(3, 1), Infinity)).toBe(false)
})

it('finds marks, portals and doors by name', () => {
  const area = anArea('@P.', { doors: [{ to: 'shop', at: [2, 0] }] })
  expect(['start', 'village', 'door/shop'].map((name) => placeIn(area, name)[0])).toEqual([0, 1, 2])
  expect(() => placeIn(area, 'moon')).toThrow('no place called moon')
})
