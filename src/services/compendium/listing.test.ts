import { aQuest, type QuestWish, weekly } from '@tests/support/builders'
import { aFamily, type TestFamily } from '@tests/support/family'
import { expect, test } from 'vitest'
import { allQuests } from '../quests/catalog'
import { filterQuests, type Outlook, outlookOf } from './listing'

const outlookIn = (family: TestFamily) => outlookOf(family.state, family.quest(), family.today)
const withQuest = (wish: QuestWish) => aFamily({ quests: [aQuest(wish)] })
const BOUNTY = { kind: 'bounty', perDay: 1 } as const

test.each<[QuestWish, Outlook]>([
  [{}, { state: 'due', day: '2026-09-16' }],
  [{ repeat: weekly(1) }, { state: 'due', day: '2026-09-21' }],
  [{ count: 2 }, { state: 'ended' }],
  [{ repeat: { kind: 'once', dated: true } }, { state: 'was-due', day: '2026-09-14' }],
  [{ repeat: BOUNTY }, { state: 'open' }],
  [{ repeat: BOUNTY, end: '2026-09-15' }, { state: 'ended' }],
  [
    { repeat: BOUNTY, start: '2026-10-01' },
    { state: 'starts', day: '2026-10-01' },
  ],
])('on Wednesday, a quest of %j made on Monday is %j', (wish, outlook) => {
  expect(outlookIn(withQuest(wish).goTo('2026-09-16'))).toEqual(outlook)
})

test('a one-off for each hero is done when the last of them has claimed it', () => {
  const family = withQuest({ repeat: { kind: 'once', dated: false }, heroIds: ['ada', 'ben'] })
  family.claim('ada')
  expect(outlookIn(family)).toEqual({ state: 'open' })
  family.claim('ben')
  expect(outlookIn(family)).toEqual({ state: 'done' })
})

test("a bounty with a count is done when the count is used up, not when today's limit is", () => {
  const family = withQuest({ repeat: BOUNTY, count: 2 })
  family.claim()
  expect(outlookIn(family)).toEqual({ state: 'open' })
  family.goTo('2026-09-15').claim()
  expect(outlookIn(family)).toEqual({ state: 'done' })
})

test('a quest counted from its last time shows the day that follows from the claim', () => {
  const family = withQuest({ repeat: { kind: 'after-done', days: 3 }, miss: 'waits' })
  family.goTo('2026-09-15').claim()
  expect(outlookIn(family.goTo('2026-09-16'))).toEqual({ state: 'due', day: '2026-09-18' })
})

test('a search ignores case and accents, reads notes and steps, and combines with the hero', () => {
  const quests = allQuests(
    aFamily({ quests: [aQuest({ title: 'Crème brûlée', notes: 'Oven' }), aQuest({ heroIds: ['ben'] })] })
      .state,
  )
  const titles = (search: string, heroId = '') =>
    filterQuests(quests, search, heroId).map(({ title }) => title)
  expect(titles(' BRULEE creme')).toEqual(['Crème brûlée'])
  expect(titles('oven')).toEqual(['Crème brûlée'])
  expect(titles('step 3', 'ben')).toEqual(['Dishes'])
  expect(titles('oven', 'ben')).toEqual([])
})
