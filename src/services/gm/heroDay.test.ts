import { expect, test } from 'vitest'
import { anAway, aQuest, EVERYONE, MONDAY, weekly } from '@tests/support/builders'
import { aFamily, found, type TestFamily } from '@tests/support/family'
import { markAway } from './away'
import { excuse } from './catchUp'
import { tasksOf } from './heroDay'
import { sendBackClaim } from './verdicts'

const tasks = ({ state, today }: TestFamily, heroId = 'ada') => tasksOf(state, heroId, today)

function inShort(family: TestFamily, heroId?: string) {
  return tasks(family, heroId).map(({ state, can }) =>
    [state, ...Object.entries(can).flatMap(([what, may]) => (may ? what : []))].join(' '),
  )
}

test('what can be done about a quest follows from its state', () => {
  const family = aFamily({ quests: [aQuest()] })
  expect(inShort(family)).toEqual(['open markDone excuse'])
  const claimId = family.claim()
  expect(inShort(family)).toEqual(['waiting markDone'])
  family.must(sendBackClaim, { claimId })
  expect(inShort(family)).toEqual(['sent-back markDone excuse'])
  family.approve(family.claim())
  expect(inShort(family)).toEqual(['done undo'])
})

test('a bounty can’t be excused, and a claim that paid at once has no verdict to undo', () => {
  const family = aFamily({
    quests: [aQuest({ repeat: { kind: 'bounty', perDay: 1 }, needsApproval: false })],
  })
  expect(inShort(family)).toEqual(['bounty markDone'])
  family.claim()
  expect(inShort(family)).toEqual(['done'])
})

test('a sibling’s claim is shown, with nothing to do about it', () => {
  const family = aFamily({ quests: [aQuest({ heroIds: EVERYONE, sharing: 'first-come' })] })
  family.claim('ben')
  expect(inShort(family)).toEqual(['by-sibling'])
})

test('an overdue quest that is excused stays listed for that day, and for that hero alone', () => {
  const family = aFamily({ quests: [aQuest({ heroIds: EVERYONE, repeat: weekly(1), miss: 'waits' })] })
  expect(inShort(family.goTo('2026-09-16'))).toEqual(['overdue markDone excuse'])
  family.must(excuse, { cells: [found(tasks(family)[0]).cell] })
  expect(inShort(family)).toEqual(['excused undo'])
  expect(inShort(family, 'ben')).toEqual(['overdue markDone excuse'])
  expect(inShort(family.goTo('2026-09-17'))).toEqual([])
})

test('a turn can go only to a hero who is there', () => {
  const family = aFamily({ quests: [aQuest({ heroIds: EVERYONE, sharing: 'turns' })] })
  expect(tasks(family)[0]?.swapTo).toEqual(['ben', 'cy'])
  family.must(markAway, anAway(MONDAY, MONDAY, { heroIds: ['ben'] }))
  expect(tasks(family)[0]?.swapTo).toEqual(['cy'])
})
