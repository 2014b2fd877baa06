import { describe, expect, it } from 'vitest'
import { anAway, aQuest, EVERYONE, type QuestWish, weekly } from '@tests/support/builders'
import { aFamily } from '@tests/support/family'
import { settledClaims, waitingClaims } from './approvals'
import { markAway } from './away'
import { sendBackClaim } from './verdicts'

describe('the queue', () => {
  it('is oldest first, with rival claims side by side', () => {
    const family = aFamily({
      quests: [aQuest({ sharing: 'first-come', heroIds: EVERYONE }), aQuest({ title: 'Room' })],
    })
    const ids = [family.claim('cy'), family.wait(1).claim('ada', 'Room'), family.wait(1).claim('ben')]
    expect(waitingClaims(family.state, family.today).map(({ claim }) => claim.id)).toEqual([
      ids[0],
      ids[2],
      ids[1],
    ])
  })

  it.each<[string, boolean, QuestWish, string]>([
    ['within the minute of its due time', false, { dueTime: '09:00' }, '2026-09-14T09:00:59+02:00'],
    ['after its due time', true, { dueTime: '09:00' }, '2026-09-14 09:01'],
    ['after its day', true, { repeat: weekly(1), miss: 'waits' }, '2026-09-15'],
    ['that had no day', false, { repeat: { kind: 'once', dated: false } }, '2026-09-25'],
    [
      'on the first day back',
      false,
      { repeat: { kind: 'once', dated: true }, start: '2026-09-16' },
      '2026-09-18',
    ],
  ])('calls a claim %s late: %s', (_, late, wish, moment) => {
    const family = aFamily({ quests: [aQuest(wish)] })
    family.must(markAway, anAway('2026-09-16', '2026-09-17'))
    family.goTo(moment).claim()
    expect(waitingClaims(family.state, family.today)).toMatchObject([{ late }])
  })
})

describe('settled claims', () => {
  it('are the latest judged first, and include those that paid at once', () => {
    const family = aFamily({
      quests: [aQuest({ heroIds: EVERYONE }), aQuest({ title: 'Teeth', needsApproval: false })],
    })
    const [bens, cys] = [family.claim('ben'), family.claim('cy'), family.claim('ada', 'Dishes')]
    family.wait(1).must(sendBackClaim, { claimId: cys })
    family.wait(1).claim('ada', 'Teeth')
    family.wait(1).approve(bens)
    const list = (most: number, heroId?: string) =>
      settledClaims(family.state, family.today, most, heroId).map(
        ({ claim, status }) => `${claim.heroId} ${status}`,
      )
    expect(list(9)).toEqual(['ben paid', 'ada paid', 'cy sent-back'])
    expect([list(1), list(9, 'cy')]).toEqual([['ben paid'], ['cy sent-back']])
  })
})
