import { aQuest } from '@tests/support/builders'
import { aFamily, found, type TestFamily } from '@tests/support/family'
import { expect, test } from 'vitest'
import { archiveQuest } from '../gm/compendium'
import { allQuests } from '../quests/catalog'
import { addStarters, filterLibrary, type LibraryFilter, libraryFor } from './library'

const word = (key: string) => (key === 'library.feed-the-cat.title' ? 'Feed the cat' : key)
const entriesFor = (family: TestFamily, heroIds: string[]) =>
  libraryFor(family.state, heroIds, family.today, word)
const catFor = (family: TestFamily, heroIds: string[]) =>
  found(entriesFor(family, heroIds).find(({ starter }) => starter.id === 'feed-the-cat'))
const addCat = (family: TestFamily, heroIds: string[]) =>
  family.refusal(addStarters, { plans: [catFor(family, heroIds).plan], heroIds })
const withAdasCat = () => aFamily({ quests: [aQuest({ title: 'feed the CAT', stars: 5 })] })

test('every starter can be added at once, and adding them again changes nothing', () => {
  const family = aFamily()
  const input = { plans: entriesFor(family, ['ada']).map(({ plan }) => plan), heroIds: ['ada'] }
  family.must(addStarters, input)
  expect(allQuests(family.state)).toHaveLength(83)
  expect(family.must(addStarters, input)).toEqual([])
  expect(entriesFor(family, ['ada']).filter(({ canAdd }) => canAdd)).toEqual([])
})

test("a hero joins the family's own version of a starter, and no twin is made", () => {
  const family = withAdasCat()
  expect(catFor(family, ['ada', 'ben'])).toMatchObject({ newcomers: ['ben'], canAdd: true })
  addCat(family, ['ben'])
  expect(allQuests(family.state)).toMatchObject([{ heroIds: ['ada', 'ben'], stars: 5 }])
})

test('an archived quest does not count as had', () => {
  const family = withAdasCat()
  family.must(archiveQuest, { questId: family.quest('feed the CAT').questId, archived: true })
  expect(catFor(family, ['ada'])).toMatchObject({ owned: undefined, canAdd: true })
})

test('adding for nobody names the field', () => {
  expect(addCat(aFamily(), [])).toBe('heroIds: pick-one')
})

test('"for their age" keeps what suits every chosen hero', () => {
  const entries = entriesFor(aFamily(), ['ada'])
  const pets = (age: LibraryFilter['age'], ages: number[]) =>
    filterLibrary(entries, { group: 'pets', age, search: 'feed-the-dog' }, ages).length
  expect([pets('heroes', [8]), pets('heroes', [8, 4]), pets('any', [4]), pets(4, [8])]).toEqual([1, 0, 1, 0])
})
