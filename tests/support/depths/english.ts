import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Line } from '@/model/line'
import { lineText } from '@/services/lines'

const FOLDER = join(import.meta.dirname, '../../../src/locales/en')

const WORDS: object = Object.assign(
  {},
  ...readdirSync(FOLDER)
    .filter((file) => file.startsWith('depths'))
    .map((file): unknown => JSON.parse(readFileSync(join(FOLDER, file), 'utf8'))),
)

function translate(key: string, args: Record<string, string | number>): string {
  const found = key.split('.').reduce<unknown>((at, part) => Reflect.get(Object(at), part), WORDS)
  if (typeof found !== 'string') throw new Error(`There are no words for ${key}`)
  const [one = '', many = one] = found.split(' | ')
  return (args.n === 1 ? one : many).replace(/\{(\w+)\}/g, (_, name: string) => {
    if (args[name] === undefined) throw new Error(`${key} wasn't given {${name}}`)
    return String(args[name])
  })
}

/** In English. It throws where a key or an argument is missing. */
export const textOf = (line: Line): string => lineText(line, translate)
