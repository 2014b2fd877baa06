import { describe, expect, it } from 'vitest'
import { STARS } from '@/model/terms'
import { aQuest, DAILY, type QuestWish, steps, weekly } from '@tests/support/builders'
import { blankPlan, checkPlan, defaultMiss, defaultRepeat, newChore, tidyPlan } from './questPlan'
import { defaultReward } from './rewards'

const problems = (wish: QuestWish) => checkPlan(aQuest(wish)).map(({ field, code }) => `${field}: ${code}`)
const withSecond = (change: object) =>
  steps(2).map((chore, index) => (index ? { ...chore, ...change } : chore))

describe('a quest’s form', () => {
  it.each<[string, QuestWish]>([
    ['title: required', { title: '  ' }],
    ['title: too-long', { title: 'x'.repeat(81) }],
    ['notes: too-long', { notes: 'x'.repeat(501) }],
    ['heroIds: pick-one', { heroIds: [] }],
    ['chores: pick-one', { chores: [] }],
    ['chores: too-many', { chores: steps(21) }],
    ['chores.1.title: required', { chores: withSecond({ title: '' }) }],
    ['chores.1.minutes: whole-number', { chores: withSecond({ minutes: NaN }) }],
    ['reward.xp: whole-number', { reward: { xp: 10_001, gp: 0, ap: 0 } }],
    ['reward.gp: whole-number', { reward: { xp: 0, gp: -1, ap: 0 } }],
    ['reward.ap: whole-number', { reward: { xp: 0, gp: 0, ap: 1.5 } }],
    ['dueTime: not-a-time', { dueTime: '24:00' }],
    ['fightMinutes: whole-number', { fightMinutes: 0 }],
    ['schedule.start: not-a-day', { start: '2026-02-30' }],
    ['schedule.end: no-day', { end: '' }],
    ['schedule.end: before-start', { end: '2026-09-13' }],
    ['schedule.count: whole-number', { count: 0 }],
    ['schedule.repeat.every: whole-number', { repeat: { kind: 'days', every: 0 } }],
    ['schedule.repeat.weekdays: pick-one', { repeat: weekly() }],
    ['schedule.repeat.date: whole-number', { repeat: { kind: 'month-day', date: 32, every: 1 } }],
    ['schedule.repeat.date: whole-number', { repeat: { kind: 'yearly', month: 2, date: 30 } }],
    ['schedule.repeat.days: whole-number', { repeat: { kind: 'after-done', days: 0 } }],
    ['schedule.repeat.times: whole-number', { repeat: { kind: 'per-week', times: 8 } }],
    ['schedule.repeat.perDay: whole-number', { repeat: { kind: 'bounty', perDay: 0 } }],
  ])('says %s', (problem, wish) => expect(problems(wish)).toEqual([problem]))

  it('takes everything at its limit, and counts an emoji as one letter', () => {
    const repeat = { kind: 'yearly', month: 2, date: 29 } as const
    const reward = { xp: 10_000, gp: 0, ap: 0 }
    expect(
      problems({ title: '🐉'.repeat(80), chores: steps(20), reward, repeat, end: '2026-09-14' }),
    ).toEqual([])
  })

  it('needs only a title, and names a single step after the quest', () => {
    const plan = { ...blankPlan('2026-09-14', ['ada'], 'snoozle'), title: ' Feed the cat ' }
    expect(checkPlan(plan)).toEqual([])
    expect(tidyPlan(plan)).toMatchObject({
      needsApproval: true,
      fightMinutes: 10,
      chores: [{ title: 'Feed the cat', minutes: 5 }],
    })
  })

  it('gives a new step an id that no other has', () => {
    expect(newChore(steps(3).slice(1), 'scroll').id).toBe('step-4')
  })
})

describe('a quest’s defaults', () => {
  it('pay by its stars', () => {
    expect(STARS.map((stars) => Object.values(defaultReward(stars)).join(' '))).toEqual([
      '10 2 5',
      '20 5 10',
      '30 8 15',
      '50 12 25',
      '80 20 40',
    ])
  })

  it('let a miss lapse when it is daily or on school days, and wait when it is rarer', () => {
    const repeats = [DAILY, weekly(1, 2, 3, 4, 5), weekly(1, 4), { kind: 'days', every: 2 } as const]
    expect(repeats.map(defaultMiss)).toEqual(['lapses', 'lapses', 'waits', 'waits'])
  })

  it('take a schedule from its start day', () => {
    expect(defaultRepeat('month-weekday', '2026-09-14')).toMatchObject({ nth: 2, weekday: 1 })
    expect(defaultRepeat('month-weekday', '2026-09-29')).toMatchObject({ nth: -1, weekday: 2 })
  })
})
