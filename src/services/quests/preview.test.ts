import { describe, expect, it } from 'vitest'
import { aQuest, EVERYONE, type QuestWish, weekly } from '@tests/support/builders'
import { aFamily } from '@tests/support/family'
import { comingDays } from './preview'

function preview(wish: QuestWish, family = aFamily(), questId: string | null = null) {
  const days = comingDays(family.state, aQuest(wish), questId, family.today)
  return days.map(({ day, heroId }) => [day.slice(5), heroId].join(' ').trim())
}

describe('the editor’s coming days', () => {
  it('are the next five from today, or as many as are left', () => {
    expect(preview({ repeat: weekly(1, 4), start: '2026-09-01' })).toEqual([
      '09-14',
      '09-17',
      '09-21',
      '09-24',
      '09-28',
    ])
    expect(preview({ start: '2026-09-12', count: 4 })).toEqual(['09-14', '09-15'])
    expect(preview({ repeat: { kind: 'once', dated: true }, start: '2026-10-01' })).toEqual(['10-01'])
  })

  it('name whose turn each is', () => {
    expect(preview({ sharing: 'turns', heroIds: EVERYONE, count: 4 })).toEqual([
      '09-14 ada',
      '09-15 ben',
      '09-16 cy',
      '09-17 ada',
    ])
  })

  it('count from the last time done', () => {
    const wish = { repeat: { kind: 'after-done', days: 3 }, end: '2026-09-24' } as const
    const family = aFamily({ quests: [aQuest(wish)] })
    family.claim()
    expect(preview(wish, family.goTo('2026-09-15'), family.quest().questId)).toEqual([
      '09-17',
      '09-20',
      '09-23',
    ])
  })

  it('leave out the times already done, when there is a count', () => {
    const wish = { repeat: { kind: 'after-done', days: 3 }, count: 3 } as const
    const family = aFamily({ quests: [aQuest(wish)] })
    family.claim()
    expect(preview(wish, family.goTo('2026-09-15'), family.quest().questId)).toEqual(['09-17', '09-20'])
  })

  it.each<QuestWish>([
    { repeat: { kind: 'bounty', perDay: 1 } },
    { repeat: { kind: 'per-week', times: 2 } },
    { repeat: { kind: 'once', dated: false } },
    { repeat: { kind: 'days', every: 0 } },
    { repeat: weekly() },
    { start: '' },
  ])('are none for %j', (wish) => expect(preview(wish)).toEqual([]))
})
