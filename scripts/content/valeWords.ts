import { drawPiece } from '@/components/vale/art/furniture'
import type { Ground } from '@/content/vale/area'
import { AREA_PICTURES } from '@/content/vale/atlas'
import { ELEMENT_IDS, ELEMENTS } from '@/content/vale/elements'
import { FURNITURE_IDS } from '@/content/vale/furniture'
import { CHILDREN, FOLK, type PersonId, TRAVELLERS } from '@/content/vale/people'
import { SPECIES } from '@/content/vale/species'
import { SPELLS } from '@/content/vale/spells'
import { SCRIPTS } from '@/content/vale/talks/scripts'
import { COMMUTES, ERRANDS } from '@/content/vale/timetables'
import type { Line } from '@/model/line'
import { AREA_IDS, type AreaId, SPELL_IDS } from '@/model/vale/terms'
import { findKey } from '@/services/vale/goods/finds'
import { usualArea } from '@/services/vale/people/presence'
import { sourcesOf } from '@/services/vale/people/sources'
import type { Finding } from './finding'
import type { Content } from './valeContent'

const TALKERS = [...FOLK, ...CHILDREN]
const under = (key: string, ...parts: string[]): string[] => parts.map((part) => `${key}.${part}`)

const talkKeys = (): string[] =>
  TALKERS.flatMap((person) => {
    const top = (area = usualArea(person)): string =>
      `vale${area.charAt(0).toUpperCase()}${area.slice(1)}People.${person}`
    const { hello, topics } = SCRIPTS[person]
    return [
      ...under(`${top()}.hello`, 'first', 'say', ...Object.keys(hello)),
      ...topics.flatMap(({ id, at, variants = {} }) =>
        under(`${top(at)}.${id}`, 'ask', 'say', ...Object.keys(variants)),
      ),
    ]
  })

const keysOf = ({ areas, asked }: Content): string[] => [
  ...asked,
  ...ELEMENT_IDS.flatMap((id) => under(`valeGoods.elements.${id}`, 'name', 'many', 'hexagram', 'why')),
  ...SPELL_IDS.flatMap((id) => under(`valeGoods.spells.${id}`, 'name', 'text')),
  ...under('valeGoods.species', ...Object.keys(SPECIES)),
  ...under('valePeople.names', ...TALKERS, ...TRAVELLERS),
  ...under('valeFurniture.pieces', ...FURNITURE_IDS),
  ...under('valeView.areas', ...AREA_IDS),
  ...under('valeView.areaTitles', ...AREA_IDS),
  ...AREA_IDS.flatMap((area) =>
    areas[area].finds.flatMap(({ id }) => under(findKey(area, id), 'name', 'text')),
  ),
  ...talkKeys(),
]

/** `heard` is what the rules said to the bot. */
export function checkWords(content: Content, heard: Line[]): Finding {
  const { words } = content
  const lines = [...heard, ...ELEMENT_IDS.flatMap(sourcesOf)]
  const inner = lines.flatMap(({ args = {} }) =>
    Object.values(args).flatMap((arg) => /^@(.+)/.exec(`${arg}`)?.[1] ?? []),
  )
  const unfilled = lines.flatMap(({ key, args = {} }) =>
    [...(words[key] ?? '').matchAll(/\{(\w+)\}/g)]
      .filter(([, name = '']) => !(name in args))
      .map(([gap]) => `${key}: nothing fills ${gap}`),
  )
  const flaws = [
    ...[...keysOf(content), ...lines.map(({ key }) => key), ...inner]
      .filter((key) => !words[key]?.trim())
      .map((key) => `${key}: no words`),
    ...unfilled,
    ...Object.entries(words)
      .filter(([, text]) => /[{}|@]/.test(text.replace(/\{\w+\}/g, '').replace(' | ', '')))
      .map(([key]) => `${key}: a stray { } | or @`),
  ]
  return { line: `words: ${Object.keys(words).length} sentences and names`, flaws: [...new Set(flaws)] }
}

const isEverIn = (area: AreaId, person: PersonId): boolean => {
  const traveller = TRAVELLERS.find((id) => id === person)
  if (traveller) return ERRANDS[traveller].round.some(([road]) => road === area)
  const walks = Object.entries(COMMUTES).flatMap(([id, { dusk }]) => (id === person ? dusk : []))
  return usualArea(person) === area || walks.some((walk) => walk.area === area)
}

function undrawnIn({ areas, looks }: Content, id: AreaId): string[] {
  const { map, props, finds } = areas[id]
  const { art, people } = looks[id]
  return [
    ...[...props, ...finds].map((thing) => thing.art).filter((name) => !art.props[name]),
    ...[...map.join('')]
      .filter((letter) => !art.grounds[letter as Ground])
      .map((letter) => `the ground ${letter}`),
    ...[...TALKERS, ...TRAVELLERS].filter((person) => isEverIn(id, person) && !people[person]),
  ].map((name) => `${id}: nothing draws ${name}`)
}

export function checkPictures(content: Content): Finding {
  const pieces = FURNITURE_IDS.map((id) => drawPiece(id, 0, true))
  const props = Object.values(content.looks).flatMap(({ art }) => Object.values(art.props))
  const drawings = [...pieces, ...props.map((draw) => draw({ isLit: true, isKept: true }))]
  const topics = Object.values(SCRIPTS).flatMap((script) => script.topics)
  const used = new Set([
    ...[...Object.values(ELEMENTS), ...Object.values(SPELLS), ...Object.values(SPECIES), ...topics].map(
      ({ picture }) => picture,
    ),
    ...[...Object.values(COMMUTES), ...Object.values(ERRANDS)].map(({ carries }) => carries),
    ...Object.values(AREA_PICTURES),
    ...drawings.flatMap(({ pictures = [] }) => pictures.map(({ id }) => id)),
  ])
  return {
    line: `pictures: ${used.size} pictures and ${drawings.length} drawings`,
    flaws: [
      ...[...used].filter((id) => !content.pictures.includes(id)).map((id) => `there is no picture ${id}`),
      ...new Set(AREA_IDS.flatMap((id) => undrawnIn(content, id))),
    ],
  }
}
