import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { ART_CREDITS, CODE_CREDITS } from './credits'

const read = (from: string, file: string) => readFileSync(`node_modules/${from}/${file}`, 'utf8')
const CREDITS = [...ART_CREDITS, ...CODE_CREDITS]

it.each(CREDITS)('$name is credited under the licence that it ships with', ({ from, licence }) => {
  // This package's code and its drawings have different licences.
  if (from === '@dicebear/adventurer') expect(read(from, 'LICENSE')).toContain(`License: ${licence}`)
  else expect(JSON.parse(read(from, 'package.json')).license).toBe(licence)
})

it('every package that the app imports is credited', () => {
  const sources = import.meta.glob<string>(['/src/**/*.{ts,vue}', '!**/*.test.ts', '!/src/server/**'], {
    eager: true,
    query: '?raw',
    import: 'default',
  })
  const imported = Object.values(sources).flatMap((source) =>
    [...source.matchAll(/(?:from |import\()'(@\w[\w-]*|\w[\w-]*)[/']/g)].map(([, name]) => name),
  )
  const credited = CREDITS.map(({ from }) => from.split('/')[0]?.replace('workbox-core', 'workbox-window'))
  expect(imported).toContain('yjs')
  expect([...new Set(imported)].filter((name) => !credited.includes(name))).toEqual([])
})
