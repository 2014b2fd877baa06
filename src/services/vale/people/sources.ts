import type { PictureId } from '@/content/pictures'
import { AREA_PICTURES } from '@/content/vale/atlas'
import { type ElementId, ELEMENTS, type Stock } from '@/content/vale/elements'
import { MIXES } from '@/content/vale/mixes'
import { CHILDREN, type PersonId } from '@/content/vale/people'
import { SPELLS } from '@/content/vale/spells'
import { TRADES } from '@/content/vale/trades'
import type { Line } from '@/model/line'
import { AREA_IDS, type AreaId, type SpellId } from '@/model/vale/terms'
import { line } from '../../lines'
import { elementsName, entriesOf } from '../goods/bag'
import { inArea, usualArea, whereToMeet } from './presence'

/** One way to come by something, with what shows it to a child who can't read. */
export interface Way {
  line: Line
  picture: PictureId
  needs?: Stock
}

/** A sentence names up to four things. */
const listed = (needs: Stock): NonNullable<Line['args']> =>
  Object.fromEntries(entriesOf(needs).map(([element], index) => [`part${index + 1}`, elementsName(element)]))

const saleBy = (person: PersonId): string =>
  person === 'curator' ? 'marvel' : usualArea(person) === 'market' ? 'market' : 'sold'

/** They are read from the tables that the rules use, so the guide is never wrong. */
export function waysTo(element: ElementId): Way[] {
  const { grows = [], only = 'any' } = ELEMENTS[element]
  const name = elementsName(element)
  const grown = grows.map((area): Way => ({
    line: line(`valePeople.find.grows.${only}`, { name, where: inArea(area) }),
    picture: AREA_PICTURES[area],
  }))
  const sold = TRADES.filter(({ gives }) => 'element' in gives && gives.element === element).map(
    ({ person, needs }): Way => ({
      line: line(`valePeople.find.${saleBy(person)}`, {
        name,
        ...whereToMeet(person),
      }),
      picture: AREA_PICTURES[usualArea(person)],
      needs,
    }),
  )
  const needs = MIXES[element]?.needs
  if (!needs) return [...grown, ...sold]
  const mixed = line(`valePeople.find.mixed.${entriesOf(needs).length}`, { name, ...listed(needs) })
  return [...grown, { line: mixed, picture: 'spell-book', needs }, ...sold]
}

export const sourcesOf = (element: ElementId): Line[] => waysTo(element).map((way) => way.line)

const isArea = (from: PersonId | AreaId): from is AreaId => AREA_IDS.some((area) => area === from)

/** The guide speaks of herself as "I", and a book doesn't. */
export function wayToLearn(spell: SpellId, teller: 'guide' | 'book' = 'guide'): Way {
  const { from } = SPELLS[spell]
  const name = `@valeGoods.spells.${spell}.name`
  if (isArea(from))
    return {
      line: line('valePeople.find.hidden', { name, where: inArea(from) }),
      picture: AREA_PICTURES[from],
    }
  const who = from === teller ? 'guide' : CHILDREN.some((child) => child === from) ? 'children' : 'folk'
  return {
    line: line(`valePeople.find.taught.${who}`, { name, ...whereToMeet(from) }),
    picture: AREA_PICTURES[usualArea(from)],
  }
}
