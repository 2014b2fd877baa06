import { describe, expect, it } from 'vitest'
import { anAway, aQuest, EVERYONE, type QuestWish, weekly } from '@tests/support/builders'
import { aFamily } from '@tests/support/family'
import { daysFrom } from '../calendar/days'
import { markAway, markSickToday } from '../gm/away'
import { excuse } from '../gm/catchUp'
import { sendBackClaim } from '../gm/verdicts'
import { claimQuest, takeBackClaim } from './claims'

const familyWith = (wish: QuestWish) => aFamily({ quests: [aQuest(wish)] })

describe('a miss', () => {
  it('that lapses is gone when its day ends', () => {
    const family = familyWith({ repeat: weekly(1) })
    expect(family.goTo('2026-09-14 23:59').glance()).toEqual(['Dishes: open'])
    expect(family.goTo('2026-09-15 00:00').glance()).toEqual([])
  })

  it('that waits is overdue until the next one replaces it, and costs nothing', () => {
    const family = familyWith({ repeat: weekly(1), miss: 'waits' })
    expect(family.goTo('2026-09-20').glance()).toEqual(['Dishes: overdue'])
    expect(family.goTo('2026-09-21').glance()).toEqual(['Dishes: open'])
    expect(family.balance()).toEqual({ xp: 0, gp: 0, ap: 0 })
  })

  it('can’t come from before the quest was made', () => {
    expect(familyWith({ repeat: weekly(5), start: '2026-09-01', miss: 'waits' }).glance()).toEqual([])
  })
})

describe('a one-off', () => {
  const dated = { repeat: { kind: 'once', dated: true }, start: '2026-09-16' } as const

  it('is due on its day, and not before', () => {
    const family = familyWith(dated)
    expect(family.glance()).toEqual([])
    expect(family.dueDays('2026-09-14', '2026-09-30')).toEqual(['2026-09-16'])
  })

  it('that falls on an away day is due on the first day back', () => {
    const family = familyWith(dated)
    family.must(markAway, anAway('2026-09-15', '2026-09-17'))
    expect(family.dueDays('2026-09-14', '2026-09-30')).toEqual(['2026-09-18'])
  })

  it('with no day stays until it is done, and is never overdue', () => {
    const family = familyWith({ repeat: { kind: 'once', dated: false } })
    expect(family.goTo('2026-12-01').glance()).toEqual(['Dishes: open'])
    family.claim()
    expect(family.goTo('2026-12-02').glance()).toEqual([])
  })

  it('with no day goes after its end day', () => {
    const family = familyWith({ repeat: { kind: 'once', dated: false }, end: '2026-09-20' })
    expect(family.goTo('2026-09-20').glance()).toEqual(['Dishes: open'])
    expect(family.goTo('2026-09-21').glance()).toEqual([])
  })
})

describe('N days after last done', () => {
  const every3 = { repeat: { kind: 'after-done', days: 3 }, miss: 'waits' } as const

  it('counts from a late claim', () => {
    const family = familyWith(every3)
    expect(family.goTo('2026-09-19').glance()).toEqual(['Dishes: overdue'])
    family.claim()
    expect(family.dueDays('2026-09-15', '2026-09-30')).toEqual(['2026-09-22'])
  })

  it('comes round again when it lapses', () => {
    const family = familyWith({ ...every3, miss: 'lapses' })
    expect(family.dueDays('2026-09-14', '2026-09-21')).toEqual(['2026-09-14', '2026-09-17', '2026-09-20'])
  })

  it('counts for each hero, or for all when it is shared', () => {
    const bensBoard = (sharing: 'each' | 'first-come') => {
      const family = familyWith({ ...every3, heroIds: EVERYONE, sharing })
      family.claim('ada')
      return family.goTo('2026-09-15').glance('ben')
    }
    expect([bensBoard('each'), bensBoard('first-come')]).toEqual([['Dishes: overdue'], []])
  })

  it.each([{ count: 2 }, { end: '2026-09-19' }])('stops at %o', (bounds) => {
    expect(familyWith({ ...every3, ...bounds }).claimOn(daysFrom('2026-09-14', '2026-09-30'))).toHaveLength(2)
  })

  it('counts from the day it was put right, after a send-back', () => {
    const family = familyWith(every3)
    family.must(sendBackClaim, { claimId: family.claim() })
    family.goTo('2026-09-15').claim()
    expect(family.dueDays('2026-09-15', '2026-09-30')).toEqual(['2026-09-18'])
  })

  it('is not asked for again on the day it was done, when its gap is edited', () => {
    const family = familyWith(every3)
    family.claimOn(['2026-09-14', '2026-09-17'])
    family.edit({ repeat: { kind: 'after-done', days: 2 } })
    expect(family.glance()).toEqual(['Dishes: waiting'])
  })

  it('keeps a team on one occurrence when only one of them is excused', () => {
    const family = familyWith({ ...every3, heroIds: ['ada', 'ben'], sharing: 'team' })
    family.must(excuse, { cells: [{ ...family.share('ada'), day: '2026-09-14' }] })
    expect(family.fork().goTo('2026-09-17').glance('ada')).toEqual([])
    family.goTo('2026-09-15').claim('ben')
    for (const heroId of ['ada', 'ben'])
      expect(family.dueDays('2026-09-15', '2026-09-30', heroId)).toEqual(['2026-09-18'])
  })

  it('moves on when a whole team is excused', () => {
    const family = familyWith({ ...every3, heroIds: ['ada', 'ben'], sharing: 'team' })
    family.must(excuse, { cells: ['ada', 'ben'].map((id) => ({ ...family.share(id), day: '2026-09-14' })) })
    expect(family.dueDays('2026-09-15', '2026-09-30', 'ben')).toEqual(['2026-09-17'])
  })
})

describe('N times a week', () => {
  const thrice = { repeat: { kind: 'per-week', times: 3 } } as const

  it('is offered once a day until the number is reached, and afresh the next week', () => {
    const family = familyWith(thrice)
    const claims = family.claimOn(daysFrom('2026-09-14', '2026-09-21'))
    expect(claims.map((id) => family.state.claim.get(id)?.day.slice(8))).toEqual(['14', '15', '16', '21'])
    expect(family.refusal(claimQuest, family.share())).toBe('already-claimed')
  })

  it('counts today’s claim in its tally at once', () => {
    const family = familyWith(thrice)
    expect(family.card().tally).toEqual({ done: 0, of: 3 })
    family.claim()
    expect(family.card().tally).toEqual({ done: 1, of: 3 })
    expect(family.goTo('2026-09-15').card().tally).toEqual({ done: 1, of: 3 })
  })

  it('is only due once every day that is left is needed', () => {
    const family = familyWith(thrice)
    family.claim()
    expect(family.dueDays('2026-09-15', '2026-09-20')).toEqual(['2026-09-19', '2026-09-20'])
    expect(family.goTo('2026-09-19').streak().current).toBe(1)
    expect(family.goTo('2026-09-20').streak().current).toBe(0)
  })

  it('follows the family’s first day of the week', () => {
    const family = aFamily({ weekStart: 7, quests: [aQuest(thrice)] })
    expect(family.dueDays('2026-09-20', '2026-09-26')).toEqual(['2026-09-24', '2026-09-25', '2026-09-26'])
  })

  it.each([
    ['2026-09-20', 3],
    ['2026-09-19', 2],
    ['2026-09-17', 1],
    ['2026-09-15', 1],
  ])('shrinks in proportion: away from %s to Sunday leaves %i', (from, of) => {
    const family = familyWith(thrice)
    family.must(markAway, anAway(from, '2026-09-20'))
    expect(family.card().tally?.of).toBe(of)
  })

  it('asks less of a week that it starts in the middle of', () => {
    expect(
      familyWith({ ...thrice, start: '2026-09-19' })
        .goTo('2026-09-19')
        .card().tally?.of,
    ).toBe(1)
  })

  it('never lets a sick day break the streak on the free day before it', () => {
    const family = familyWith(thrice)
    family.claim()
    family.goTo('2026-09-19').must(markSickToday, { heroId: 'ada', label: 'Sick' })
    expect(family.streak().current).toBe(1)
  })

  it.each([{ count: 4 }, { end: '2026-09-21' }])('stops at %o', (bounds) => {
    expect(familyWith({ ...thrice, ...bounds }).claimOn(daysFrom('2026-09-14', '2026-09-30'))).toHaveLength(4)
  })
})

describe('a bounty', () => {
  const twice = { repeat: { kind: 'bounty', perDay: 2 } } as const

  it('pays up to its limit each day, and is never overdue', () => {
    const family = familyWith({ ...twice, needsApproval: false, miss: 'waits' })
    family.claim()
    expect(family.card().tally).toEqual({ done: 1, of: 2 })
    family.claim()
    expect(family.glance()).toEqual(['Dishes: done', 'Dishes: done'])
    expect(family.balance().gp).toBe(10)
    expect(family.goTo('2026-09-17').glance()).toEqual(['Dishes: open'])
  })

  it('makes one claim of a double tap', () => {
    const family = familyWith(twice)
    const share = family.share()
    expect([family.refusal(claimQuest, share), family.refusal(claimQuest, share)]).toEqual([
      null,
      'already-claimed',
    ])
  })

  it('shares its limit when it is first come, and frees a place that is taken back', () => {
    const family = familyWith({ ...twice, heroIds: EVERYONE, sharing: 'first-come' })
    const claimId = family.claim('ada')
    family.approve(family.claim('ben'))
    expect(family.glance('cy')).not.toContain('Dishes: open')
    family.must(takeBackClaim, { heroId: 'ada', claimId })
    expect(family.glance('cy')).toEqual(['Dishes: open'])
  })

  it.each([{ count: 3 }, { end: '2026-09-16' }])('stops at %o', (bounds) => {
    expect(familyWith({ ...twice, ...bounds }).claimOn(daysFrom('2026-09-14', '2026-09-20'))).toHaveLength(3)
  })
})
