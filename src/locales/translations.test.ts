import { describe, expect, it } from 'vitest'
import { LANGUAGES } from '@/model/languages'

const FILES = import.meta.glob<object>('./*/*.json', { eager: true, import: 'default' })

const textsIn = (node: unknown, key: string): [string, string][] =>
  typeof node === 'string'
    ? [[key, node]]
    : Object.entries(node as object).flatMap(([name, inner]) => textsIn(inner, `${key}.${name}`))

const filesOf = (language: string) =>
  Object.entries(FILES).filter(([path]) => path.startsWith(`./${language}/`))

/** By file and key, such as `common.json.app.ok`. */
const wordsOf = (language: string) =>
  new Map(filesOf(language).flatMap(([path, words]) => textsIn(words, path.slice('./en/'.length))))

const shapeOf = (text: string) => ({
  parameters: [...new Set(text.match(/\{\w+\}/g))].sort().join(),
  plurals: text.split(' | ').length,
  isEmpty: text.trim() === '',
})

/** The Depths are in English only, which stands in for every language. */
const english = new Map([...wordsOf('en')].filter(([key]) => !/^(depths|vale)/.test(key)))

it('gives each top-level key to one file, since files are merged', () => {
  const keys = filesOf('en').flatMap(([, words]) => Object.keys(words))
  expect(keys.filter((key, at) => keys.indexOf(key) !== at)).toEqual([])
})

describe.each(Object.keys(LANGUAGES).filter((language) => language !== 'en'))(
  'the words in %s',
  (language) => {
    const words = wordsOf(language)

    it('miss no key, and have none to spare', () => {
      expect([...english.keys()].filter((key) => !words.has(key))).toEqual([])
      expect([...words.keys()].filter((key) => !english.has(key))).toEqual([])
    })

    it('have the parameters and plural cases of the English', () => {
      const differs = ([key, text]: [string, string]) =>
        JSON.stringify(shapeOf(text)) !== JSON.stringify(shapeOf(english.get(key) ?? text))
      expect([...words].filter(differs)).toEqual([])
    })

    it('leave no sentence in English', () => {
      const isSentence = (text: string) =>
        (text.replace(/\{\w+\}/g, '').match(/[a-z]{2,}/gi) ?? []).length > 3
      expect([...words].filter(([key, text]) => isSentence(text) && text === english.get(key))).toEqual([])
    })
  },
)
