import { readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { basename, join } from 'node:path'
import type { AreaPack } from '@/components/vale/art/areaArt'
import badlands from '@/components/vale/packs/badlands'
import farHop from '@/components/vale/packs/farHop'
import home from '@/components/vale/packs/home'
import market from '@/components/vale/packs/market'
import pass from '@/components/vale/packs/pass'
import ruin from '@/components/vale/packs/ruin'
import village from '@/components/vale/packs/village'
import { PICTURE_IDS } from '@/content/pictures'
import type { Area } from '@/content/vale/area'
import { MIXES } from '@/content/vale/mixes'
import { SPELLS } from '@/content/vale/spells'
import { PET_OFFERS, TRADES } from '@/content/vale/trades'
import { type AreaId, SPELL_IDS, type SpellId } from '@/model/vale/terms'
import type { Conversion } from './valeLoops'
import { flatten } from './words'

/** The Vale as the checks see it, so that a test can spoil a copy. */
export interface Content {
  areas: Record<AreaId, Area>
  looks: Record<AreaId, Pick<AreaPack, 'art' | 'people'>>
  conversions: Conversion[]
  /** The English, by whole key. */
  words: Record<string, string>
  /** The keys that the source spells out in full. */
  asked: string[]
  /** Those that the build can make. */
  pictures: string[]
}

const ROOT = join(import.meta.dirname, '../..')
const ENGLISH = join(ROOT, 'src/locales/en')
const PACKS: Record<AreaId, AreaPack> = { village, home, badlands, pass, farHop, ruin, market }

const readJson = (path: string): object => JSON.parse(readFileSync(path, 'utf8')) as object

function readWords(): Content['words'] {
  const files = readdirSync(ENGLISH).filter((name) => /^vale.*\.json$/.test(name))
  const all = [
    ...files.map((name) => readJson(join(ENGLISH, name))),
    ...Object.values(PACKS).flatMap(({ words }) => words),
  ]
  return Object.fromEntries(all.flatMap((words) => flatten(words)))
}

function readAsked(): string[] {
  const folders = ['services', 'components', 'pages'].map((layer) => join(ROOT, 'src', layer, 'vale'))
  return folders
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
    )
    .filter((path) => /(?<!\.test)\.(ts|vue)$/.test(path))
    .flatMap((path) => readFileSync(path, 'utf8').match(/(?<='@?)vale[A-Z]\w*\.[\w.-]*\w(?=')/g) ?? [])
}

/** Parsing the set's 100 MB would take longer than every check together, and only its names are needed. */
function emojiNames(): string[] {
  const set = readFileSync(createRequire(import.meta.url).resolve('@iconify-json/fluent-emoji/icons.json'))
  const afterName = '": {\n\t\t\t"body"'
  const names: string[] = []
  for (let end = set.indexOf(afterName); end >= 0; end = set.indexOf(afterName, end + 1))
    names.push(set.toString('utf8', set.lastIndexOf('"', end - 1) + 1, end))
  return names
}

function readPictures(): string[] {
  const drawn = readdirSync(join(ROOT, 'art/pictures')).map((name) => basename(name, '.svg'))
  const names = new Set([...emojiNames(), ...drawn])
  return PICTURE_IDS.filter((id) => names.has(id))
}

/** The stall pays the same for any pet, so they count as one good. */
const MAKE_PETS: SpellId[] = ['makeLife', 'makeFrog', 'tame']

/** Nobody buys a piece or a Bomb. Buying a pet back only undoes its sale, which the bot checks. */
const conversions = (): Conversion[] => [
  ...Object.entries(MIXES).map(([id, { needs, count }]) => ({
    name: `mix ${id}`,
    takes: needs,
    gives: { [id]: count },
  })),
  ...TRADES.map(({ id, needs, gives }) => ({
    name: `trade ${id}`,
    takes: needs,
    gives: 'piece' in gives ? { [`piece/${gives.piece}`]: 1 } : { [gives.element]: gives.count },
  })),
  ...SPELL_IDS.map((id) => ({
    name: `spell ${id}`,
    takes: SPELLS[id].needs,
    gives: { [MAKE_PETS.includes(id) ? 'pet' : `spell/${id}`]: 1 },
  })),
  ...Object.values(PET_OFFERS)
    .flat()
    .map((gives) => ({ name: `pet for ${Object.keys(gives).join(' and ')}`, takes: { pet: 1 }, gives })),
]

const fromPacks = <Part>(partOf: (pack: AreaPack) => Part): Record<AreaId, Part> =>
  Object.fromEntries(Object.entries(PACKS).map(([id, pack]) => [id, partOf(pack)])) as Record<AreaId, Part>

export const builtInContent = (): Content => ({
  areas: fromPacks(({ area }) => area),
  looks: fromPacks(({ art, people }) => ({ art, people })),
  conversions: conversions(),
  words: readWords(),
  asked: readAsked(),
  pictures: readPictures(),
})
