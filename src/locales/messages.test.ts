import { describe, expect, it } from 'vitest'
import { i18n } from '.'

const { t } = i18n.global

describe('a message', () => {
  it('takes what was typed as it is', () => {
    expect(t('card.sibling', { name: '{n} | $& <b>' })).toBe('{n} | $& <b> has this one')
  })

  it('picks the form for its number', () => {
    expect([t('picker.left', 1), t('picker.left', 3)]).toEqual(['1 quest', '3 quests'])
  })

  it('sets a right-to-left name apart from its sentence', () => {
    expect(t('card.sibling', { name: 'ليلى' })).toBe('\u2068ليلى\u2069 has this one')
  })

  it('uses no syntax that is not read', () => {
    const files = import.meta.glob<object>('./*/*.json', { eager: true, import: 'default' })
    const textsIn = (node: unknown): string[] =>
      typeof node === 'string' ? [node] : Object.values(node as object).flatMap(textsIn)
    const odd = textsIn(files).filter((text) => /[{}|]|@[:.]/.test(text.replace(/\{\w+\}| \| /g, '')))
    expect(odd).toEqual([])
  })
})
