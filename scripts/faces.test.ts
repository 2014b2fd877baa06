import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { withOnly } from './faces.ts'

it('keeps the drawings that are offered, and no others', () => {
  const code = readFileSync('node_modules/@dicebear/adventurer/lib/components/mouth.js', 'utf8')
  const mouthsOf = (text) => new Function(`${text.replace(/^(export|import .*)/gm, '')}; return mouth`)()
  const kept = mouthsOf(withOnly(['variant01', 'variant30'], code))
  expect(Object.keys(kept).sort()).toEqual(['variant01', 'variant30'])
  expect(kept.variant30({}, {})).toBe(mouthsOf(code).variant30({}, {}))
})
