import { describe, expect, it } from 'vitest'
import { anAway, aQuest, EVERYONE, weekly } from '@tests/support/builders'
import { aFamily } from '@tests/support/family'
import { markAway } from '../gm/away'
import { swapTurn } from '../gm/catchUp'

describe('a streak', () => {
  it('counts a day once all that was due is claimed, with no need for a verdict', () => {
    const family = aFamily({ quests: [aQuest(), aQuest({ title: 'Room' })] })
    family.claimOn(['2026-09-14'])
    family.goTo('2026-09-15').claim('ada', 'Dishes')
    expect(family.streak().current).toBe(1)
    expect(family.fork().goTo('2026-09-16').streak()).toEqual({ current: 0, best: 1 })
    family.claim('ada', 'Room')
    expect(family.streak()).toEqual({ current: 2, best: 2 })
  })

  it('is ended by a miss that waits, once, and a late claim does not mend it', () => {
    const family = aFamily({
      quests: [aQuest(), aQuest({ title: 'Room', repeat: weekly(2), miss: 'waits' })],
    })
    for (const day of ['14', '15', '16', '17']) family.goTo(`2026-09-${day}`).claim('ada', 'Dishes')
    family.claim('ada', 'Room')
    expect(family.streak()).toEqual({ current: 2, best: 2 })
  })

  it('takes no notice of bounties', () => {
    const family = aFamily({
      quests: [
        aQuest({ repeat: weekly(1) }),
        aQuest({ title: 'Shoes', repeat: { kind: 'bounty', perDay: 1 } }),
      ],
    })
    family.claim('ada', 'Dishes')
    family.claimOn(['2026-09-16'])
    expect(family.streak().current).toBe(1)
  })

  it('is mended by marking the missed days away afterwards', () => {
    const family = aFamily({ quests: [aQuest()] })
    family.claimOn(['2026-09-14', '2026-09-17'])
    expect(family.streak().current).toBe(1)
    family.must(markAway, anAway('2026-09-15', '2026-09-16'))
    expect(family.streak().current).toBe(2)
  })

  it('is left as it is by a shared quest that a sibling did, and ended by one that nobody did', () => {
    const family = aFamily({ quests: [aQuest({ sharing: 'first-come', heroIds: EVERYONE })] })
    family.claim('ada')
    family.goTo('2026-09-15').claim('ben')
    expect(family.goTo('2026-09-16').streak('ada').current).toBe(1)
    expect(family.goTo('2026-09-17').streak('ada').current).toBe(0)
  })
})

describe('a sibling’s turn', () => {
  /** Ben did Monday's turn. Ada missed Tuesday's, and it is Wednesday. */
  function missedByAda() {
    const family = aFamily({
      quests: [aQuest({ sharing: 'turns', heroIds: ['ben', 'ada'], repeat: weekly(1, 2), miss: 'waits' })],
    })
    family.claim('ben')
    return family.goTo('2026-09-16')
  }

  it('does not end a streak when its hero is marked away afterwards', () => {
    const family = missedByAda()
    family.must(markAway, anAway('2026-09-15'))
    expect([family.glance('ben'), family.streak('ben').current]).toEqual([['Dishes: overdue'], 1])
  })

  it('does not end a streak when it is swapped while overdue', () => {
    const family = missedByAda()
    family.must(swapTurn, { occurrence: family.card('ada').occurrence, fromHeroId: 'ada', heroId: 'ben' })
    expect([family.glance('ben'), family.streak('ben').current]).toEqual([['Dishes: overdue'], 1])
  })

  it('adds to the streak of the hero who stands in and does it', () => {
    const family = aFamily({ quests: [aQuest({ sharing: 'turns', heroIds: EVERYONE })] })
    family.must(markAway, anAway('2026-09-14'))
    family.claim('ben')
    expect(family.streak('ben').current).toBe(1)
  })
})
