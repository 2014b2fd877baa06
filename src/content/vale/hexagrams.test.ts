import { expect, it } from 'vitest'
import { ELEMENTS } from './elements'
import { linesOf } from './hexagrams'

const NUMBERS = Array.from({ length: 64 }, (_, index) => index + 1)
const written = (lines: boolean[]): string => lines.map(Number).join('')

it('there are 64 different hexagrams, and an element for each', () => {
  expect(new Set(NUMBERS.map((number) => written(linesOf(number)))).size).toBe(64)
  expect(Object.values(ELEMENTS).map(({ hexagram }) => hexagram)).toEqual(NUMBERS)
  expect(() => linesOf(65)).toThrow(RangeError)
})

it('each even one is the one before upside down, or its opposite if that would change nothing', () => {
  for (const even of NUMBERS.filter((number) => number % 2 === 0)) {
    const before = linesOf(even - 1)
    const turned = [...before].reverse()
    expect(linesOf(even), `${even}`).toEqual(
      written(turned) === written(before) ? before.map((line) => !line) : turned,
    )
  }
})

it.each([
  [1, '111111'],
  [2, '000000'],
  [3, '100010'],
  [8, '000010'],
  [11, '111000'],
  [18, '011001'],
  [20, '000011'],
  [24, '100000'],
  [27, '100001'],
  [43, '111110'],
  [50, '011101'],
  [63, '101010'],
])('hexagram %i is %s, from the bottom', (number, lines) => {
  expect(written(linesOf(number))).toBe(lines)
})
