import { ELEMENT_IDS } from '@/content/vale/elements'
import { FURNITURE_IDS } from '@/content/vale/furniture'
import { SPELL_IDS } from '@/model/vale/terms'
import type { Finding } from './finding'
import { playThrough } from './valeBot'
import { builtInContent, type Content } from './valeContent'
import { checkLoops } from './valeLoops'
import { checkMap } from './valeMaps'
import { checkPictures, checkWords } from './valeWords'

const MOST_DAYS = 30

const checkUses = ({ conversions }: Content): Finding => ({
  line: 'uses: something wants each element',
  flaws: ELEMENT_IDS.filter((id) => !conversions.some(({ takes }) => takes[id])).map(
    (id) => `nothing wants ${id}`,
  ),
})

/** A line for each map, and one for each proof. */
export function checkVale(content = builtInContent(), mostDays = MOST_DAYS): Finding[] {
  const areas = Object.values(content.areas)
  const maps = areas.map((area) => checkMap(area, areas))
  const proofs = [checkLoops(content.conversions), checkUses(content), checkPictures(content)]
  const goals = `${ELEMENT_IDS.length} elements, ${SPELL_IDS.length} spells, ${FURNITURE_IDS.length} pieces and every place`
  const { hero, days, flaws } = playThrough(content.areas, mostDays)
  const played = { line: `play: ${goals}, in ${days} days and ${hero.moves} moves`, flaws }
  return [...maps, played, ...proofs, checkWords(content, [...hero.heard.values()])].map(
    ({ line, flaws }) => ({
      line: `vale ${line}`,
      flaws,
    }),
  )
}
