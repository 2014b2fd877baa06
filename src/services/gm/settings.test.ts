import { describe, expect, it } from 'vitest'
import { aQuest } from '@tests/support/builders'
import { aFamily } from '@tests/support/family'
import { restInBed } from '../town/Lodging'
import { acceptClock, changeCalendar, changeSettings } from './settings'

const BERLIN = { zone: 'Europe/Berlin', dayStartHour: 0, weekStart: 1 } as const

describe('settings', () => {
  it('change only what is named', () => {
    const family = aFamily()
    family.must(changeSettings, { ambushes: false })
    family.must(changeSettings, { name: ' Home ' })
    expect(family.state.family.get('family')).toMatchObject({ name: 'Home', ambushes: false })
  })

  it('name the field that is wrong', () => {
    expect(aFamily().refusal(changeSettings, { name: '' })).toBe('name: required')
    expect(aFamily().refusal(changeCalendar, { ...BERLIN, zone: 'Berlin', dayStartHour: 7 })).toBe(
      'zone: not-a-zone, dayStartHour: whole-number',
    )
  })

  it('follow a move to another zone, and keep the days already claimed', () => {
    const family = aFamily({ quests: [aQuest()] })
    family.goTo('2026-09-14 20:00').claim()
    family.must(changeCalendar, { ...BERLIN, zone: 'Asia/Tokyo' })
    expect([family.today, family.glance(), family.streak().current]).toEqual([
      '2026-09-15',
      ['Dishes: open'],
      1,
    ])
  })

  it('do not shift a fortnightly quest when the first day of the week changes', () => {
    const family = aFamily({ quests: [aQuest({ repeat: { kind: 'weekdays', weekdays: [7], every: 2 } })] })
    family.goTo('2026-09-22').must(changeCalendar, { ...BERLIN, weekStart: 7 })
    expect(family.dueDays('2026-09-14', '2026-10-10')).toEqual(['2026-09-20', '2026-10-04'])
  })
})

describe('accepting the date after the clock ran ahead', () => {
  it('gives the bed back tomorrow, and not today', () => {
    const family = aFamily()
    family.goTo('2027-09-14').must(restInBed, { heroId: 'ada' })
    family.goTo('2026-09-14').must(acceptClock, null)
    expect(family.refusal(restInBed, { heroId: 'ada' })).toBe('not-sleepy')
    expect(family.goTo('2026-09-15').refusal(restInBed, { heroId: 'ada' })).toBeNull()
  })
})
