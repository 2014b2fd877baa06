import { expect, it } from 'vitest'
import type { Area } from '@/content/vale/area'
import type { AreaId } from '@/model/vale/terms'
import { report } from './finding'
import { checkVale } from './vale'
import { builtInContent, type Content } from './valeContent'
import { type Conversion, worthsOrLoop } from './valeLoops'

const BUILT_IN = builtInContent()

type Case = [flaw: string, spoil: (content: Content) => unknown]

const change =
  (id: AreaId, how: (area: Area) => Partial<Area>): Case[1] =>
  ({ areas }) =>
    (areas[id] = { ...areas[id], ...how(areas[id]) })

/** An open square in the top left corner, with walls all round it. */
const withCell = ({ map }: Area): Pick<Area, 'map'> => ({
  map: map.map((row, y) => (['.#', '##'][y] ?? row.slice(0, 2)) + row.slice(2)),
})

/** The flaws that were not reported, once every case has spoiled the same copy. */
function uncaught(cases: Case[], days: number): string[] {
  const { areas, words, conversions } = BUILT_IN
  const content = { ...BUILT_IN, areas: { ...areas }, words: { ...words }, conversions: [...conversions] }
  for (const [, spoil] of cases) spoil(content)
  const { text } = report(checkVale(content, days))
  return cases.map(([flaw]) => flaw).filter((flaw) => !text.includes(flaw))
}

it('the Vale is sound', () => {
  const { text, isSound } = report(checkVale(BUILT_IN))
  expect([isSound, text.match(/vale map/g)?.length], text).toEqual([true, 7])
})

it('flaws in maps, words, pictures and prices are caught', () => {
  const cases: Case[] = [
    ['row 0 has the letter X', change('home', ({ map }) => ({ map: ['X', ...map.slice(1)] }))],
    ['row 1 is', () => null],
    ['nook 0,0 is blocked', change('ruin', () => ({ nooks: [[0, 0]] }))],
    ['no patch of ore', change('badlands', () => ({ patches: [] }))],
    ['the patch of mud is not listed', change('market', () => ({ patches: BUILT_IN.areas.village.patches }))],
    ['patch village-mud-1 is used twice', () => null],
    ['no portal to village', change('farHop', () => ({ portals: [] }))],
    ['no mark scholar', change('ruin', () => ({ marks: {} }))],
    ['the ufo at 99,0 is off the map', change('pass', () => ({ props: [{ art: 'ufo', at: [99, 0] }] }))],
    ['pass: nothing draws ufo', () => null],
    ['there is no picture mud', (c) => (c.pictures = c.pictures.filter((id) => id !== 'mud'))],
    ['valeGoods.elements.mud.why: no words', (c) => delete c.words['valeGoods.elements.mud.why']],
    ['valePeople.find.sold: nothing fills {price}', (c) => (c.words['valePeople.find.sold'] = '{price}')],
    ['valeGoods.pets.noFood: no words', (c) => delete c.words['valeGoods.pets.noFood']],
    ['valeGoods.cannot: a stray', (c) => (c.words['valeGoods.cannot'] = 'Ask @home')],
    ['nothing wants ore', (c) => (c.conversions = c.conversions.filter(({ takes }) => !takes.ore))],
    [
      'something from nothing: spell makeLife, refund',
      (c) =>
        c.conversions.push({
          name: 'refund',
          takes: { pet: 1 },
          gives: { mud: 3, water: 1, egg: 1, daisy: 1 },
        }),
    ],
  ]
  expect(uncaught(cases, 0)).toEqual([])
})

it('the bot misses just what it cannot walk to, and what that was needed for', () => {
  const areas = { ...BUILT_IN.areas }
  const content = { ...BUILT_IN, areas, words: { ...BUILT_IN.words, 'valeGoods.gather.got': '' } }
  change('farHop', (area) => ({
    ...withCell(area),
    patches: [
      ...area.patches.filter(({ element }) => element !== 'lotus'),
      { id: 'far', element: 'lotus', at: [0, 0] },
    ],
    finds: area.finds.filter(({ gives }) => !gives?.lotus),
  }))(content)
  change('pass', ({ finds }) => ({ finds: finds.filter(({ teaches }) => !teaches) }))(content)
  expect(checkVale(content, 9).flatMap(({ flaws }) => flaws)).toEqual([
    'the element lotus is never had',
    'the spell invisibility is never learned',
    'the spell snailImmunity is never cast',
    'the piece pond is never had',
    'farHop: patch far is never reached',
    'valeGoods.gather.got: no words',
  ])
})

it('a loop that breaks even has worths, and one that gains is named', () => {
  const saw: Conversion = { name: 'saw', takes: { log: 1 }, gives: { plank: 3 } }
  const glue = (plank: number): Conversion => ({ name: 'glue', takes: { plank }, gives: { log: 1 } })
  const burn: Conversion = { name: 'burn', takes: { log: 1 }, gives: { ash: 1 } }
  const fair = worthsOrLoop([saw, glue(3)])
  expect('worths' in fair && fair.worths.log! / fair.worths.plank!).toBeCloseTo(3)
  expect(worthsOrLoop([saw, burn, glue(2)])).toEqual({ loop: ['saw', 'glue'] })
})
