import { expect, it } from 'vitest'
import { AREAS } from '@tests/support/vale/areas'
import { aGame, aMoment } from '@tests/support/vale/games'
import { Walker } from '@tests/support/vale/strolls'
import type { AreaId } from '@/model/vale/terms'
import { suggestions } from '@/services/vale/journal'
import { leadOf } from './leads'

const leadFor = ({ stroll, world, scene }: Walker, id: string, area?: AreaId) =>
  leadOf({ id, area }, { stroll, world, scene })

/** Follows the lead on foot, and gives the id of what is reached. */
function follow(walker: Walker, id: string, area?: AreaId) {
  const lead = leadFor(walker, id, area)
  if (!lead || 'sheet' in lead) return lead
  return walker.go(lead.target)
}

it("walks a new hero to each of the journal's first three", () => {
  const reached = suggestions(aGame(AREAS.village)).map(({ id, area }) =>
    follow(new Walker(AREAS.village), id, area),
  )
  expect(reached).toEqual([expect.stringContaining('mud'), 'guide', 'carpenter'])
})

it.each([
  ['buy/leather', 'village', 'smith'],
  ['tag', 'village', expect.stringMatching(/^(pip|moss|wren)$/)],
  ['tame', 'badlands', expect.stringMatching(/tortoise|llama|camel/)],
  ['secret', 'ruin', 'tinyGap'],
  ['doorstep', 'home', 'doorstep'],
  ['draw', 'home', 'easel'],
] as const)('walks to %s', (id, area, reached) => {
  expect(follow(new Walker(AREAS[area]), id, area)).toEqual(reached)
})

it('knows the way in the dark, but leaves what is hidden to be found', () => {
  const atNight = new Walker(AREAS.village, {}, { moment: aMoment('21:00') })
  expect(follow(atNight, 'pick/egg', 'village')).toContain('egg')
  expect(leadFor(new Walker(AREAS.pass), 'mist', 'pass')).toBeNull()
  expect(leadFor(new Walker(AREAS.village), 'parcel', 'village')).toBeNull()
})

it('takes the portal to another area, or goes by way of the Village', () => {
  expect(follow(new Walker(AREAS.village), 'place', 'home')).toBe('portal/home')
  expect(follow(new Walker(AREAS.ruin), 'learn/ranger', 'badlands')).toBe('portal/village')
})

it('opens the sheet for what needs no walk', () => {
  const walker = new Walker(AREAS.home)
  expect(['cast/makeLife', 'mix/rope', 'carrots'].map((id) => leadFor(walker, id))).toEqual([
    { sheet: { name: 'spells', spell: 'makeLife' } },
    { sheet: { name: 'spells', spell: 'rope' } },
    { sheet: { name: 'bag', element: 'carrot' } },
  ])
  expect(leadFor(walker, 'place', 'home')).toEqual({ sheet: { name: 'build' } })
})
