import { describe, expect, it } from 'vitest'
import { rowsOf, stateOf } from '@/model/state'
import { daysFrom } from '@/services/calendar/days'
import { calendarOf } from '@/services/calendar/familyCalendar'
import { instantOf } from '@/services/calendar/zone'
import { waitingClaims } from '@/services/gm/approvals'
import { markAway } from '@/services/gm/away'
import { archiveHero } from '@/services/gm/heroes'
import { settleOrder } from '@/services/gm/stall'
import { sendBackClaim, undoVerdicts } from '@/services/gm/verdicts'
import { buy } from '@/services/town/shopping'
import { anAway, aQuest, DAILY, EVERYONE, weekly } from '@tests/support/builders'
import { aFamily, type TestFamily } from '@tests/support/family'
import { buyTreat, giveGold, stockTreat, ticketFor } from '@tests/support/gold'

function dueAt(family: TestFamily, day: string): string {
  const { quest, dueDay } = family.goTo(day).card()
  return new Date(instantOf(dueDay ?? '', quest.dueTime ?? '', calendarOf(family.state))).toISOString()
}

const whoHasIt = (family: TestFamily) => EVERYONE.filter((id) => family.glance(id).includes('Dishes: open'))

describe('faults that chore apps have had with time', () => {
  it('a due time stays at 07:30 local when Berlin’s clocks go back', () => {
    const family = aFamily({ quests: [aQuest({ dueTime: '07:30' })] })
    expect(['2026-10-24', '2026-10-25', '2026-10-26'].map((day) => dueAt(family, day))).toEqual([
      '2026-10-24T05:30:00.000Z',
      '2026-10-25T06:30:00.000Z',
      '2026-10-26T06:30:00.000Z',
    ])
  })

  it('02:30 falls at 03:00 on the day that New York’s clocks go forward', () => {
    const family = aFamily({ zone: 'America/New_York', quests: [aQuest({ dueTime: '02:30' })] })
    expect(dueAt(family, '2027-03-14')).toBe(new Date('2027-03-14T03:00-04:00').toISOString())
  })

  it('a 25-hour day in Los Angeles ends once, at local midnight', () => {
    const family = aFamily({ zone: 'America/Los_Angeles', quests: [aQuest()] })
    family.goTo('2026-11-01T00:05-07:00').claim()
    const seen = ['01T23:05', '01T23:59', '02T00:00', '02T00:05'].map((moment) => {
      family.goTo(`2026-11-${moment}-08:00`)
      return `${family.today} ${family.glance()}`
    })
    expect(seen).toEqual([
      '2026-11-01 Dishes: waiting',
      '2026-11-01 Dishes: waiting',
      '2026-11-02 Dishes: open',
      '2026-11-02 Dishes: open',
    ])
  })

  it('"2 days after last done" counts from a late-night claim, not from its approval', () => {
    const quest = aQuest({ repeat: { kind: 'after-done', days: 2 }, start: '2026-08-06', miss: 'waits' })
    const family = aFamily({ zone: 'America/New_York', at: '2026-08-06', quests: [quest] })
    const claimId = family.goTo('2026-08-06T23:30-04:00').claim()
    family.goTo('2026-08-08').approve(claimId)
    expect(family.dueDays('2026-08-07', '2026-08-12')).toEqual(['2026-08-08'])
    expect(family.glance()).toEqual(['Dishes: open'])
  })

  it('monthly on the 1st at 23:00 in Chicago is not due the evening before', () => {
    const quest = aQuest({
      repeat: { kind: 'month-day', date: 1, every: 1 },
      start: '2026-08-20',
      dueTime: '23:00',
    })
    const family = aFamily({ zone: 'America/Chicago', at: '2026-08-20', quests: [quest] })
    expect(family.goTo('2026-08-31T23:30-05:00').glance()).toEqual([])
    expect(family.goTo('2026-09-01T00:00-05:00').glance()).toEqual(['Dishes: open'])
    expect(family.goTo('2026-09-01T23:30-05:00').glance()).toEqual(['Dishes: open'])
  })

  it('monthly on the 31st takes the last day of shorter months, and returns', () => {
    const family = aFamily({
      quests: [aQuest({ repeat: { kind: 'month-day', date: 31, every: 1 }, start: '2027-01-31' })],
    })
    expect(family.dueDays('2027-02-01', '2027-04-30')).toEqual(['2027-02-28', '2027-03-31', '2027-04-30'])
  })

  it('Wednesdays and Saturdays from a Friday is first due on the Saturday', () => {
    const family = aFamily({ quests: [aQuest({ repeat: weekly(3, 6), start: '2026-09-18' })] })
    expect(family.dueDays('2026-09-14', '2026-09-23')).toEqual(['2026-09-19', '2026-09-23'])
  })

  it('three missed Mondays are one card and one payment', () => {
    const family = aFamily({ quests: [aQuest({ repeat: weekly(1), miss: 'waits' })] }).goTo('2026-09-30')
    expect(family.glance()).toEqual(['Dishes: overdue'])
    family.approve(family.claim())
    expect(family.glance()).toEqual(['Dishes: done'])
    expect(family.balance().gp).toBe(5)
    expect(family.goTo('2026-10-04').glance()).toEqual([])
    expect(family.goTo('2026-10-05').glance()).toEqual(['Dishes: open'])
  })

  it('a one-off done a day late stays done after a reload, and tomorrow', () => {
    const family = aFamily({ quests: [aQuest({ repeat: { kind: 'once', dated: true }, miss: 'waits' })] })
    family.approve(family.goTo('2026-09-15').claim())
    family.state = stateOf(JSON.parse(JSON.stringify(rowsOf(family.state))))
    expect(family.glance()).toEqual(['Dishes: done'])
    expect(family.goTo('2026-09-16').glance()).toEqual([])
    expect(family.balance().gp).toBe(5)
  })

  it('when the day turns at 04:00, a claim at 01:00 on Tuesday counts for Monday', () => {
    const family = aFamily({ dayStartHour: 4, quests: [aQuest()] })
    const claimId = family.goTo('2026-09-15 01:00').claim()
    expect(family.state.claim.get(claimId)?.day).toBe('2026-09-14')
    expect(family.goTo('2026-09-15 04:00').glance()).toEqual(['Dishes: open'])
    expect(family.streak().current).toBe(1)
  })
})

describe('faults that chore apps have had with pay and turns', () => {
  it('earn 10 GP, spend 10, undo and approve again leaves 0 GP', () => {
    const reward = { xp: 0, gp: 10, ap: 0 }
    const family = aFamily({ quests: [aQuest({ reward })] })
    const claimId = family.approve(family.claim())
    stockTreat(family, { price: 10 })
    buyTreat(family)
    family.must(undoVerdicts, { claimIds: [claimId] })
    expect(family.balance().gp).toBe(-10)
    family.approve(claimId)
    expect(family.balance().gp).toBe(0)
  })

  it('with 5 GP, two quick taps on a 5 GP reward make one purchase and leave 0 GP', () => {
    const family = giveGold(aFamily(), 5)
    stockTreat(family, { price: 5 })
    const tap = ticketFor(family)
    family.act(buy, tap)
    family.act(buy, tap)
    expect([family.state.purchase.size, family.balance().gp]).toEqual([1, 0])
  })

  it('with 20 GP, a 15 GP reward that is refunded twice leaves 20 GP', () => {
    const family = giveGold(aFamily(), 20)
    stockTreat(family, { price: 15 })
    const refund = { purchaseId: buyTreat(family), answer: 'refunded' } as const
    family.act(settleOrder, refund)
    family.act(settleOrder, refund)
    expect(family.balance().gp).toBe(20)
  })

  it('an undone claim does not shift the turns', () => {
    const family = aFamily({ quests: [aQuest({ sharing: 'turns', heroIds: EVERYONE })] })
    const turns = daysFrom('2026-09-14', '2026-09-17').map((day) => {
      const heroIds = whoHasIt(family.goTo(day))
      const claimId = family.approve(family.claim(heroIds[0]))
      if (day === '2026-09-15') {
        family.must(undoVerdicts, { claimIds: [claimId] })
        family.must(sendBackClaim, { claimId })
        family.claim(heroIds[0])
      }
      return heroIds
    })
    expect(turns).toEqual([['ada'], ['ben'], ['cy'], ['ada']])
  })

  it('archiving the hero whose turn it is frees the quest, keeps the claim, and the quest still saves', () => {
    const family = aFamily({ quests: [aQuest({ sharing: 'turns', heroIds: EVERYONE })] })
    const claimId = family.claim()
    family.must(archiveHero, { heroId: 'ada', archived: true })
    expect(whoHasIt(family)).toEqual(['ben'])
    family.edit({ notes: 'Dry them too' })
    expect(family.quest().notes).toBe('Dry them too')
    family.approve(claimId)
    expect(family.balance().gp).toBe(5)
  })

  it('a claim that is sent back and made again waits for a new verdict', () => {
    const family = aFamily({ quests: [aQuest()] })
    family.must(sendBackClaim, { claimId: family.claim() })
    const again = family.claim()
    expect(waitingClaims(family.state, family.today).map(({ claim }) => claim.id)).toEqual([again])
    expect(family.glance()).toEqual(['Dishes: waiting'])
    expect(family.balance().gp).toBe(0)
  })
})

describe('faults that chore apps have had with streaks', () => {
  it('6 days, two days away, then a full day makes 7', () => {
    const family = aFamily({ quests: [aQuest()] })
    family.claimOn(daysFrom('2026-09-14', '2026-09-19'))
    family.must(markAway, anAway('2026-09-20', '2026-09-21'))
    family.claimOn(['2026-09-22'])
    expect(family.streak().current).toBe(7)
  })

  it('Monday, Wednesday and Friday, all claimed, makes 3', () => {
    const family = aFamily({ quests: [aQuest({ repeat: weekly(1, 3, 5) })] })
    family.claimOn(daysFrom('2026-09-14', '2026-09-20'))
    expect(family.streak().current).toBe(3)
  })

  it('5 days and then a miss makes 0, with a best of 5', () => {
    const family = aFamily({ quests: [aQuest()] })
    family.claimOn(daysFrom('2026-09-14', '2026-09-18'))
    expect(family.goTo('2026-09-20').streak()).toEqual({ current: 0, best: 5 })
  })

  it('making a Monday quest daily, at double the reward, leaves past streaks and pay alone', () => {
    const family = aFamily({ quests: [aQuest({ repeat: weekly(1) })] })
    for (const claimId of family.claimOn(['2026-09-14', '2026-09-21'])) family.approve(claimId)
    family.goTo('2026-09-24').edit({ repeat: DAILY, reward: { xp: 40, gp: 10, ap: 20 } })
    expect(family.streak()).toEqual({ current: 2, best: 2 })
    expect(family.balance()).toEqual({ xp: 40, gp: 10, ap: 20 })
    family.approve(family.claim())
    expect([family.streak().current, family.balance().gp]).toEqual([3, 20])
  })
})
