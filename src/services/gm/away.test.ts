import { describe, expect, it } from 'vitest'
import { anAway, aQuest, EVERYONE, weekly } from '@tests/support/builders'
import { aFamily } from '@tests/support/family'
import { type AwayPlan, endAway, markAway, markSickToday, recentAways, removeAway } from './away'

function away(plan: AwayPlan, quests = [aQuest({ heroIds: EVERYONE })]) {
  const family = aFamily({ quests })
  family.must(markAway, plan)
  return { family, awayId: recentAways(family.state, family.today)[0]!.id }
}

describe('time away', () => {
  it('clears the board of one hero, or of all', () => {
    const cards = (heroIds: string[] | null) => {
      const { family } = away(anAway('2026-09-14', null, { heroIds }))
      return EVERYONE.map((id) => family.board(id).length)
    }
    expect([cards(['ben']), cards(null)]).toEqual([
      [1, 0, 1],
      [0, 0, 0],
    ])
  })

  it('for part of a day sets aside only that part, and for every part the whole day', () => {
    const quests = (['morning', 'evening', 'any'] as const).map((part) => aQuest({ title: part, part }))
    const { family } = away(anAway('2026-09-14', null, { parts: ['morning'] }), quests)
    expect(family.glance()).toEqual(['evening: open', 'any: open'])
    family.must(markAway, anAway('2026-09-14', null, { parts: ['afternoon', 'evening'] }))
    expect(family.glance()).toEqual([])
  })

  it('can repeat, such as every other weekend', () => {
    const pattern: AwayPlan['pattern'] = { weekdays: [6, 7], everyWeeks: 2 }
    const { family } = away(anAway('2026-09-19', null, { pattern }), [aQuest({ repeat: weekly(6, 7) })])
    expect(family.dueDays('2026-09-14', '2026-10-11')).toEqual([
      '2026-09-26',
      '2026-09-27',
      '2026-10-10',
      '2026-10-11',
    ])
  })

  it('leaves nothing overdue from its days, but keeps what was overdue before', () => {
    const quests = [
      aQuest({ repeat: weekly(1), miss: 'waits' }),
      aQuest({ title: 'Bins', repeat: weekly(2), miss: 'waits' }),
    ]
    const { family } = away(anAway('2026-09-15'), quests)
    expect(family.goTo('2026-09-15').glance()).toEqual([])
    expect(family.goTo('2026-09-16').glance()).toEqual(['Dishes: overdue'])
  })

  it('"Sick today" is one day, however often it is tapped', () => {
    const family = aFamily({ quests: [aQuest()] })
    for (const label of ['Sick', 'Sick']) family.must(markSickToday, { heroId: 'ada', label })
    expect(family.state.away.size).toBe(1)
    expect(family.dueDays('2026-09-14', '2026-09-15')).toEqual(['2026-09-15'])
  })

  it('keeps its past days when it is ended, and not when it is removed', () => {
    const { family, awayId } = away(anAway('2026-09-14', null))
    family.goTo('2026-09-16').must(endAway, { awayId })
    expect(family.dueDays('2026-09-14', '2026-09-16')).toEqual(['2026-09-16'])
    family.must(removeAway, { awayId })
    expect(family.dueDays('2026-09-14', '2026-09-16')).toHaveLength(3)
  })

  it('goes altogether when it is ended before it began', () => {
    const { family, awayId } = away(anAway('2026-09-20'))
    family.must(endAway, { awayId })
    expect(family.state.away.size).toBe(0)
  })

  it.each<[string, Partial<AwayPlan>]>([
    ['heroIds: pick-one', { heroIds: [] }],
    ['from: no-day', { from: '' }],
    ['from: too-early', { from: '2025-09-01' }],
    ['to: before-start', { to: '2026-09-13' }],
    ['parts: pick-one', { parts: [] }],
    ['pattern.weekdays: pick-one', { pattern: { weekdays: [], everyWeeks: 1 } }],
    ['pattern.everyWeeks: whole-number', { pattern: { weekdays: [1], everyWeeks: 0 } }],
  ])('is refused with %s', (refusal, change) => {
    expect(aFamily().refusal(markAway, anAway('2026-09-14', null, change))).toBe(refusal)
  })
})
