import { expect, it } from 'vitest'
import { edgeFor } from './edges'

const BOX = { width: 300, height: 400 }

it('has no pointer for someone in view', () => {
  expect(edgeFor({ x: 5, y: 395 }, BOX)).toBeNull()
})

it('points from just inside the nearest edge', () => {
  expect(edgeFor({ x: 900, y: 100 }, BOX)).toEqual({ x: 266, y: 100, turn: 0 })
  expect(edgeFor({ x: 100, y: -50 }, BOX)).toEqual({ x: 100, y: 34, turn: -Math.PI / 2 })
})
