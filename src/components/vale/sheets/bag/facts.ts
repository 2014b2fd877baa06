import { type ElementId, ELEMENTS } from '@/content/vale/elements'
import { SPELLS } from '@/content/vale/spells'
import { MINUTE } from '@/services/calendar/days'
import { line } from '@/services/lines'
import { CARROT_SIGHT_MS, type Vale } from '@/services/vale/game'
import { countOf } from '@/services/vale/goods/bag'
import { healingOf } from '@/services/vale/goods/rules'
import { usesOf } from '@/services/vale/goods/uses'
import { waysTo } from '@/services/vale/people/sources'
import { aloud, type Tip, tipOf } from '../tips'
import { elementWords, listed, spellWords, text, words } from '../words'

/** What an element's card says. */
export interface Facts {
  isMet: boolean
  have: string
  uses: Tip[]
  ways: Tip[]
  spoken: string
}

function tipsOnUse(id: ElementId): Tip[] {
  const { spells, mixes, takers } = usesOf(id)
  const tips: Tip[] = []
  const add = (then: string, key: string, args = {}): void =>
    void tips.push({ text: words(`element.${key}`, args), picture: ELEMENTS[id].picture, then })
  if (healingOf(id) > 0) add('red-heart', 'heals', { hp: healingOf(id) })
  if (id === 'carrot') add('fog', 'sight', { n: CARROT_SIGHT_MS / MINUTE })
  for (const spell of spells) add(SPELLS[spell].picture, 'inSpell', { name: spellWords(spell) })
  for (const mix of mixes) add(ELEMENTS[mix].picture, 'inMix', { name: elementWords(mix) })
  if (takers.length > 0)
    add('handshake', 'takers', { list: listed(takers.map((who) => text(line(`valePeople.names.${who}`)))) })
  if (tips.length === 0) add('trophy', 'treasure')
  return tips
}

export function factsOf(vale: Vale, id: ElementId): Facts {
  const n = countOf(vale, id)
  const isMet = vale.met.includes(id) || n > 0
  const have = isMet ? words('element.have', { n }) : words('element.unmet')
  const uses = isMet ? tipsOnUse(id) : []
  const ways = waysTo(id).map((way) => tipOf(ELEMENTS[id].picture, way))
  const sign = words('element.sign', { n: ELEMENTS[id].hexagram, name: elementWords(id, 'hexagram') })
  const spoken = [`${elementWords(id)}.`, have, aloud([...uses, ...ways]), sign, elementWords(id, 'why')]
  return { isMet, have, uses, ways, spoken: spoken.join(' ') }
}
