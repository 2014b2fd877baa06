import ICAL from 'ical.js'
import { describe, expect, it } from 'vitest'
import { aQuest, EVERYONE, type QuestWish, weekly } from '@tests/support/builders'
import { aFamily } from '@tests/support/family'
import { accepted, dueDays, READ_OPTIONS } from '@tests/support/schedules'
import { readICalendar } from '../imports/icalendar'
import { giveOccurrence, moveOccurrence, putBack } from '../planner/moving'
import { scheduleIcs } from './schedule'

const TODAY = '2026-10-07'

function exported(wishes: QuestWish[], heroId: string | null = null) {
  const text = scheduleIcs(aFamily({ weekStart: 7, quests: wishes.map(aQuest) }).state, TODAY, heroId)
  const read = accepted(readICalendar(text, { ...READ_OPTIONS, today: TODAY, weekStart: 7 }))
  const days = read.quests.flatMap(({ schedule }) => dueDays(schedule, 30, 7)).sort()
  return { calendar: new ICAL.Component(ICAL.parse(text)), read, days }
}

const ruled = (rule: string, except: string[] = [], also: string[] = []): QuestWish => ({
  repeat: { kind: 'rrule', rule, except, also },
})

it.each<QuestWish>([
  { repeat: { kind: 'days', every: 3 }, count: 12 },
  { repeat: { kind: 'weekdays', weekdays: [1, 7], every: 2 }, end: '2026-12-06' },
  ...[28, 29, 30, 31].map((date): QuestWish => ({ repeat: { kind: 'month-day', date, every: 1 } })),
  { repeat: { kind: 'month-weekday', nth: -1, weekday: 5, every: 5 } },
  { repeat: { kind: 'yearly', month: 2, date: 29 } },
  { repeat: { kind: 'once', dated: true }, start: '2026-12-24' },
  ruled('FREQ=MONTHLY;BYMONTHDAY=31'),
  ruled('FREQ=WEEKLY;COUNT=9', ['2026-10-12', '2026-10-26'], ['2026-10-08', '2027-03-01']),
  { ...ruled('FREQ=MONTHLY', ['2026-11-14'], ['2026-12-01']), count: 3 },
  ruled('FREQ=DAILY;COUNT=1', [], ['2026-10-08', '2027-03-01']),
])('%j imports back to the same days', (wish) => {
  for (const dueTime of [null, '07:30']) {
    const { calendar, read, days } = exported([{ ...wish, dueTime }])
    expect(days).toEqual(dueDays(aQuest(wish).schedule, 30, 7, TODAY))
    expect([read.warnings, read.quests[0].dueTime ?? null]).toEqual([[], dueTime])
    const [first] = calendar.getAllSubcomponents('vevent')
    expect(days).toContain(new ICAL.Event(first).startDate.toString().slice(0, 10))
  }
})

it('keeps what people typed as text', () => {
  const typed = { title: 'A, b; c\\n 🦊', notes: 'One\nEND:VEVENT\nTwo', heroIds: ['ada', 'cy'] }
  const { calendar, read } = exported([typed])
  expect(calendar.getAllSubcomponents('vevent').map((each) => new ICAL.Event(each).summary)).toEqual([
    typed.title,
  ])
  expect(read.quests).toMatchObject([{ title: typed.title, notes: typed.notes, heroes: ['Ada', 'Cy'] }])
  expect(read.quests[0].chores.map(({ title }) => title)).toEqual(['Step 1', 'Step 2', 'Step 3'])
})

it('gives one hero only their own quests and turns', () => {
  const { days } = exported([{}, { repeat: weekly(1), sharing: 'turns', heroIds: EVERYONE }], 'ben')
  expect(days.slice(0, 3)).toEqual(['2026-10-12', '2026-11-02', '2026-11-23'])
})

it('has a one-off with no day as a to-do, and leaves out what has no days', () => {
  const { calendar } = exported([
    { repeat: { kind: 'once', dated: false } },
    { repeat: { kind: 'bounty', perDay: 1 } },
    { end: '2026-10-06' },
  ])
  expect(calendar.getAllSubcomponents().map(({ name }) => name)).toEqual(['vtodo'])
})

describe('what the planner has changed', () => {
  function planned(wish: QuestWish) {
    const family = aFamily({ quests: [aQuest({ repeat: weekly(1), end: '2026-09-28', ...wish })] })
    const [{ questId }] = family.state.quest.values()
    const cell = (heroId: string, day = '2026-09-21') => ({
      heroId,
      day,
      occurrence: { questId, day: '2026-09-21', slot: 0 },
    })
    /** Each day of September that a calendar would show, with its heroes. */
    function shown(heroId: string | null = null) {
      const text = scheduleIcs(family.state, family.today, heroId)
      return accepted(readICalendar(text, { ...READ_OPTIONS, today: family.today }))
        .quests.flatMap(({ schedule, heroes }) =>
          dueDays(schedule, 30, 1).map((day) => `${day.slice(8)} ${heroes}`),
        )
        .sort()
    }
    return { family, cell, shown }
  }

  it('puts one hero’s share on its new day, and back again', () => {
    const { family, cell, shown } = planned({ heroIds: ['ada', 'ben'] })
    family.must(moveOccurrence, { cells: [cell('ada')], to: '2026-09-23' })
    expect(shown()).toEqual(['14 Ada,Ben', '21 Ben', '23 Ada', '28 Ada,Ben'])
    expect(shown('ada')).toEqual(['14 Ada', '23 Ada', '28 Ada'])
    expect(shown('ben')).toEqual(['14 Ben', '21 Ben', '28 Ben'])
    family.must(putBack, { cells: [cell('ada', '2026-09-23')] })
    expect(shown()).toEqual(['14 Ada,Ben', '21 Ada,Ben', '28 Ada,Ben'])
  })

  it('gives a job to the hero that it was handed to', () => {
    const { family, cell, shown } = planned({ heroIds: ['ada'] })
    family.must(giveOccurrence, { cell: cell('ada'), heroId: 'cy' })
    expect([shown('ada'), shown('cy')]).toEqual([['14 Ada', '28 Ada'], ['21 Cy']])
  })

  it('moves a turn to an earlier day', () => {
    const { family, cell, shown } = planned({ heroIds: EVERYONE, sharing: 'turns' })
    family.must(moveOccurrence, { cells: [cell('ben')], to: '2026-09-18' })
    expect([shown('ada'), shown('ben')]).toEqual([['14 Ada'], ['18 Ben']])
  })

  it('moves a one-off, which stands under today once it is overdue, until it is done', () => {
    const once = { repeat: { kind: 'once', dated: true }, start: '2026-09-21', end: null } as const
    const { family, cell, shown } = planned({ ...once, heroIds: ['ada'], miss: 'waits' })
    family.must(moveOccurrence, { cells: [cell('ada')], to: '2026-09-23' })
    expect(shown()).toEqual(['23 Ada'])
    family.goTo('2026-09-25')
    expect(shown()).toEqual(['25 Ada'])
    family.claim()
    expect(scheduleIcs(family.state, family.today, null)).not.toContain('VEVENT')
  })
})
