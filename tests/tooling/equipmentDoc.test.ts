import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { wordsOfTool } from '@/components/gear/toolWords'
import { i18n, loadWords } from '@/locales'
import { ITEM_RULES, TOOL_NAMES } from '@/services/items/ItemRules'

it('the table in docs/equipment.md is the one that ITEM_RULES gives', async () => {
  await loadWords('gear', 'effects')
  const expected = TOOL_NAMES.map((tool) => {
    const { name, fight } = wordsOfTool(tool, i18n.global.t)
    return [name, String(ITEM_RULES[tool].mp), fight]
  })
  const table = /## Tools\n.*?-\s\|\n(.*?)\n\n/s.exec(readFileSync('docs/equipment.md', 'utf8'))?.[1] ?? ''
  const rows = table.split('\n').map((line) =>
    line
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim()),
  )
  expect(rows).toEqual(expected)
})
