import { describe, expect, it } from 'vitest'
import { BADGES } from '@/content/badges'
import words from '@/locales/en/fame.json'
import { aQuest, EVERYONE, MONDAY, type QuestWish, steps, weekly } from '@tests/support/builders'
import { aFamily, type TestFamily } from '@tests/support/family'
import { aFight, hit } from '@tests/support/fights'
import { buyTreat, giveGold, stockTreat } from '@tests/support/gold'
import { givePower } from '@tests/support/powerBuilders'
import { daysFrom } from '../calendar/days'
import { unlockTool } from '../gm/gear'
import { settleOrder } from '../gm/stall'
import { approveClaim, undoVerdicts } from '../gm/verdicts'
import { castPower } from '../powers/AbilityService'
import { tickChore } from '../quests/claims'
import { deposit, setGoal } from '../town/bank'
import { badgesOf, nearestBadge, newBadges } from './badges'
import { collectFame } from './collecting'
import { measuresOf } from './measures'

const familyWith = (wish: QuestWish = {}) => aFamily({ quests: [aQuest(wish)] })
const fresh = ({ state, today }: TestFamily, heroId = 'ada') =>
  newBadges(state, heroId, today).map(({ id }) => id)
const measures = ({ state, today }: TestFamily, heroId = 'ada') => measuresOf(state, heroId, today)

describe('the table of badges', () => {
  it('gives each its own name, picture and hint', () => {
    const kinds = [
      BADGES.map(({ id }) => words.badgeNames[id]),
      BADGES.map(({ picture }) => picture),
      BADGES.map(({ measure, goal }) => `${words.badgeHints[measure]} ${goal}`),
    ]
    expect(kinds.map((all) => new Set(all).size)).toEqual([51, 51, 51])
  })

  it('names the goal in each hint, where it is more than one', () => {
    expect(
      BADGES.filter(({ measure, goal }) => goal > 1 && !words.badgeHints[measure].includes('{n}')),
    ).toEqual([])
  })
})

describe('a badge', () => {
  it('for a streak is as near as the present streak, not the best', () => {
    const family = familyWith()
    family.claimOn([...daysFrom(MONDAY, '2026-09-18'), '2026-09-20'])
    const streaks = badgesOf(family.state, 'ada', family.today).filter(({ measure }) => measure === 'streak')
    expect(streaks.slice(0, 2).map(({ progress, goal }) => `${progress} of ${goal}`)).toEqual([
      '3 of 3',
      '1 of 7',
    ])
  })

  it('is not there for a new hero, nor for a claim that waits', () => {
    const family = familyWith()
    const claimId = family.claim()
    expect(fresh(family)).toEqual([])
    family.approve(claimId)
    expect([fresh(family), fresh(family, 'ben')]).toEqual([['first-quest'], []])
  })

  it('is collected once, pays nothing, and outlasts an undo', () => {
    const family = familyWith()
    const claimId = family.approve(family.claim())
    family.must(collectFame, { heroId: 'ada' })
    expect([...family.state.badge.keys()]).toEqual(['ada/first-quest'])
    expect(family.balance()).toEqual({ xp: 20, gp: 5, ap: 10 })
    expect(family.goTo('2026-09-15').act(collectFame, { heroId: 'ada' })).toMatchObject({ changes: [] })
    family.must(undoVerdicts, { claimIds: [claimId] })
    expect(badgesOf(family.state, 'ada', family.today)[0]).toMatchObject({ day: MONDAY, progress: 1 })
  })

  it('for a streak can be collected after the streak has ended', () => {
    const family = familyWith()
    family.claimOn(daysFrom(MONDAY, '2026-09-16'))
    expect(fresh(family.goTo('2026-09-19'))).toEqual(['streak-3'])
  })

  it('shows its progress, and the furthest along is next', () => {
    const family = familyWith({ needsApproval: false })
    const badges = () => badgesOf(family.state, 'ada', family.today)
    expect(nearestBadge(badges())?.id).toBe('first-quest')
    family.claimOn([MONDAY, '2026-09-15'])
    expect(nearestBadge(badges())).toMatchObject({ id: 'streak-3', progress: 2, day: null })
  })
})

describe('what badges count', () => {
  it('is a paid quest’s steps, stars and part of the day, and weekends', () => {
    const family = familyWith({ needsApproval: false, part: 'evening', stars: 4 })
    family.claimOn(daysFrom(MONDAY, '2026-09-20'))
    expect(measures(family)).toEqual({
      ...{ quests: 7, chores: 21, stars: 28, hard: 7, evening: 7, weekend: 2 },
      ...{ streak: 7, level: 2, earned: 35, saved: 0, goals: 0, tools: 2 },
    })
  })

  it.each<[string, QuestWish]>([
    ['morning', { part: 'morning' }],
    ['afternoon', { part: 'afternoon' }],
    ['bounties', { repeat: { kind: 'bounty', perDay: 1 } }],
    ['caughtUp', { repeat: weekly(1), miss: 'waits' }],
  ])('is %s', (measure, wish) => {
    const family = familyWith(wish).goTo('2026-09-16')
    family.approve(family.claim())
    expect(measures(family)).toMatchObject({ [measure]: 1 })
  })

  it('takes no undated one-off for one that was caught up', () => {
    const family = familyWith({ repeat: { kind: 'once', dated: false } }).goTo('2026-09-16')
    family.approve(family.claim())
    expect(fresh(family)).toEqual(['first-quest'])
  })

  it('is a Team quest for each hero who helped', () => {
    const family = familyWith({ sharing: 'team', heroIds: EVERYONE })
    family.must(tickChore, { ...family.share('ben'), choreId: 'step-1', ticked: true })
    family.approve(family.claim())
    expect(EVERYONE.map((id) => measures(family, id).team)).toEqual([1, 1, undefined])
  })

  it('is a fight that was won, once it is paid', () => {
    const family = aFight({ chores: steps(1), needsApproval: false })
    hit(family, 1)
    expect(fresh(family)).toEqual(['first-quest', 'first-fight'])
  })

  it('is a cheer, but not the reason for a smaller reward', () => {
    const family = familyWith()
    family.must(approveClaim, {
      claimId: family.claim(),
      note: 'Half done',
      reward: { xp: 20, gp: 2, ap: 10 },
    })
    expect(measures(family).cheers).toBeUndefined()
    family.must(approveClaim, { claimId: family.goTo('2026-09-15').claim(), note: 'Lovely!' })
    expect(measures(family).cheers).toBe(1)
  })

  it('is gold earned, however it was spent, savings and a goal', () => {
    const family = giveGold(aFamily(), 100)
    family.must(setGoal, { heroId: 'ada', plan: { title: 'Kite', picture: 'kite', gp: 11 } })
    family.must(deposit, { heroId: 'ada', gp: 10 })
    expect(fresh(family)).toEqual(['earned-100', 'saved-10'])
    family.must(deposit, { heroId: 'ada', gp: 1 })
    expect(fresh(family)).toContain('first-goal')
  })

  it('is a reward once it is handed over', () => {
    const family = giveGold(aFamily(), 5)
    stockTreat(family)
    const purchaseId = buyTreat(family)
    expect(fresh(family)).toEqual([])
    family.must(settleOrder, { purchaseId, answer: 'handed-over' })
    expect(fresh(family)).toEqual(['first-reward'])
  })

  it('is casts and tools', () => {
    const family = aFamily()
    family.must(castPower, { heroId: 'ada', powerId: givePower(family) })
    family.must(unlockTool, { heroId: 'ada', name: 'Ice Wand', unlocked: true })
    expect(fresh(family)).toEqual(['first-cast', 'tools-3'])
  })
})
