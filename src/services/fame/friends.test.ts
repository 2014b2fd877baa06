import { describe, expect, it } from 'vitest'
import { FRIENDS } from '@/content/friends'
import words from '@/locales/en/fame.json'
import { applyChanges, stateOf } from '@/model/state'
import { aQuest, EVERYONE, MONDAY } from '@tests/support/builders'
import { aFamily, found, type TestFamily } from '@tests/support/family'
import { addDays, daysFrom } from '../calendar/days'
import { acceptClock } from '../gm/settings'
import { sendBackClaim } from '../gm/verdicts'
import { rowsAfter, summarise } from '../history/condense'
import { put } from '../outcome'
import { collectFame, fameIn } from './collecting'
import { chooseFriend, friendsOf, meetFriends } from './friends'

const heroId = 'ada'
const friends = ({ state, today }: TestFamily, id = heroId) => friendsOf(state, id, today)
const counts = (family: TestFamily) => {
  const { met, waiting, next } = friends(family)
  return { met: met.length, waiting: waiting.length, days: next?.days }
}
const days = (count: number, first = MONDAY) => daysFrom(first, addDays(first, count - 1))

function afterDays(count: number): TestFamily {
  const family = aFamily({ quests: [aQuest({ needsApproval: false, heroIds: EVERYONE })] })
  family.claimOn(days(count))
  return family
}

describe('friends', () => {
  it('last a year at the fastest pace, and each has a name of its own', () => {
    expect(new Set(FRIENDS.map((id) => words.friendNames[id])).size).toBe(61)
  })

  it('come after six days with a paid quest, in a row or not, however many quests a day had', () => {
    const family = aFamily({ quests: ['Bed', 'Cat'].map((title) => aQuest({ title, needsApproval: false })) })
    family.claimOn([...days(3), ...days(2, '2026-10-01')])
    expect(counts(family)).toEqual({ met: 0, waiting: 0, days: 5 })
    family.goTo('2026-10-09').claim(heroId, 'Cat')
    expect(counts(family)).toEqual({ met: 0, waiting: 1, days: 0 })
  })

  it('wait for approvals, which count for the days of their claims', () => {
    const family = aFamily({ quests: [aQuest()] })
    const claimIds = family.claimOn(days(7))
    expect(counts(family)).toEqual({ met: 0, waiting: 0, days: 0 })
    for (const claimId of claimIds) family.approve(claimId)
    expect(counts(family)).toEqual({ met: 0, waiting: 1, days: 1 })
  })

  it('are met once, pay nothing, and leave the days that are over for the next', () => {
    const family = afterDays(8)
    const [friend] = friends(family).waiting
    family.must(meetFriends, { heroId })
    expect(friends(family)).toMatchObject({ met: [friend], beside: friend, waiting: [], next: { days: 2 } })
    expect(family.balance()).toEqual({ xp: 160, gp: 40, ap: 80 })
    expect(family.act(meetFriends, { heroId })).toMatchObject({ changes: [] })
  })

  it('stay when a claim is undone, and its day brings no second one', () => {
    const family = afterDays(6)
    family.must(meetFriends, { heroId })
    family.must(sendBackClaim, { claimId: found(family.card().claim).id })
    family.approve(family.claim())
    expect(counts(family)).toEqual({ met: 1, waiting: 0, days: 0 })
  })

  it('wait two at most, and are celebrated with the badges', () => {
    const family = afterDays(6)
    family.must(meetFriends, { heroId })
    family.claimOn(days(25, '2026-09-21'))
    const { waiting } = friends(family)
    const outcome = family.act(collectFame, { heroId })
    expect(fameIn(family.state, outcome.ok ? outcome.changes : [], family.today, 1).friends).toEqual(waiting)
    expect(counts(family)).toEqual({ met: 3, waiting: 0, days: 0 })
  })

  it('count days that only a summary stands for', () => {
    const family = afterDays(4).goTo('2026-12-01')
    const summary = summarise(family.state, '2026-10-31', family.today)
    const rows = [{ ...summary, v: 1, n: 1, by: '' }, ...summary.carried]
    family.state = stateOf([...rows, ...rowsAfter(family.state, '2026-10-31')])
    family.claimOn(days(2, '2026-12-01'))
    expect(counts(family)).toEqual({ met: 0, waiting: 1, days: 0 })
  })

  it('come to siblings in different orders', () => {
    const family = afterDays(0)
    expect(new Set(EVERYONE.map((id) => friends(family, id).next?.friend)).size).toBeGreaterThan(1)
  })

  it('can be chosen once met, or left to rest', () => {
    const family = afterDays(14)
    family.must(meetFriends, { heroId })
    const { met, next } = friends(family)
    expect(family.refusal(chooseFriend, { heroId, friend: found(next).friend })).toBe('no-such-row')
    for (const friend of [found(met[0]), null]) {
      family.must(chooseFriend, { heroId, friend })
      expect(friends(family).beside).toBe(friend ?? undefined)
    }
  })

  it('end with the last, and keep one from a later version', () => {
    const family = afterDays(14)
    const met = ['griffin', ...FRIENDS.slice(1)]
    const row = put({ kind: 'friends', id: heroId, heroId, met, beside: 'griffin', through: null })
    family.state = applyChanges(family.state, [row], 'phone')
    expect(friends(family)).toMatchObject({ beside: undefined, waiting: ['cat-face'], next: undefined })
    family.must(meetFriends, { heroId })
    expect(family.state.friends.get(heroId)?.met).toEqual([...met, 'cat-face'])
  })

  it('go on coming once a clock that ran a year ahead is put right', () => {
    const family = afterDays(5)
    family.claimOn(['2027-09-20'])
    family.must(meetFriends, { heroId })
    family.goTo('2026-09-20').must(acceptClock, null)
    family.latestDay = family.today
    family.claimOn(days(6, '2026-09-21'))
    expect(counts(family)).toEqual({ met: 1, waiting: 1, days: 0 })
  })
})
