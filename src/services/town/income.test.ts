import { describe, expect, it } from 'vitest'
import { aQuest, EVERYONE, type QuestWish, weekly } from '@tests/support/builders'
import { aFamily } from '@tests/support/family'
import { setTerms } from '../gm/banking'
import { timeToEarn, weeklyPurseGold, weeklyQuestGold } from './income'

describe('a week’s gold from a quest that pays 5', () => {
  it.each<[string, QuestWish, number]>([
    ['daily', {}, 35],
    ['on two weekdays', { repeat: weekly(1, 4) }, 10],
    ['three times a week', { repeat: { kind: 'per-week', times: 3 } }, 15],
    ['a week after the last time', { repeat: { kind: 'after-done', days: 7 } }, 5],
    ['in turns with a sibling', { heroIds: ['ada', 'ben'], sharing: 'turns' }, 17.5],
    ['as a team', { heroIds: EVERYONE, sharing: 'team' }, 35],
    ['as a bounty', { repeat: { kind: 'bounty', perDay: 2 } }, 0],
    ['once', { repeat: { kind: 'once', dated: true } }, 0],
    ['by a sibling alone', { heroIds: ['ben'] }, 0],
  ])('done %s', (_, wish, gold) => {
    const { state, today } = aFamily({ quests: [aQuest(wish)] })
    expect(weeklyQuestGold(state, 'ada', today)).toBe(gold)
  })

  it('reaches the purse with the allowance, and without the share that is saved', () => {
    const family = aFamily({ quests: [aQuest()] })
    family.must(setTerms, { heroId: 'ada', terms: { share: 20, allowance: 15, interest: 5, rate: null } })
    expect(weeklyPurseGold(family.state, 'ada', family.today)).toBe(40)
  })
})

it('says how long a price takes in days, then in weeks, and not at all without an income', () => {
  expect([timeToEarn(1, 35), timeToEarn(16, 35), timeToEarn(100, 35), timeToEarn(5, 0)]).toEqual([
    { unit: 'days', count: 1 },
    { unit: 'days', count: 4 },
    { unit: 'weeks', count: 3 },
    null,
  ])
})
