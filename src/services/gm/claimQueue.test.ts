import { expect, test } from 'vitest'
import { aQuest, EVERYONE } from '@tests/support/builders'
import { aFamily, type TestFamily } from '@tests/support/family'
import type { ClaimView } from './approvals'
import { claimQueue, paidAtOnceToday } from './claimQueue'
import { sendBackClaim } from './verdicts'

const names = (views: ClaimView[]) => views.map(({ quest, claim }) => `${quest.title} ${claim.heroId}`)

function queueOf(family: TestFamily, heroId?: string) {
  const { contests, singles } = claimQueue(family.state, family.today, heroId)
  return { contests: contests.map(({ views }) => names(views)), singles: names(singles) }
}

function withRivals() {
  const cat = aQuest({ title: 'Cat', heroIds: EVERYONE, sharing: 'first-come' })
  const family = aFamily({ quests: [aQuest({ heroIds: EVERYONE }), cat] })
  const first = family.claim('ada', 'Cat')
  family.wait(1).claim('ada', 'Dishes')
  family.wait(1).claim('cy', 'Dishes')
  family.wait(1).claim('ben', 'Cat')
  return { family, first }
}

test('rival claims stand together, apart from the rest', () => {
  expect(queueOf(withRivals().family)).toEqual({
    contests: [['Cat ada', 'Cat ben']],
    singles: ['Dishes ada', 'Dishes cy'],
  })
})

test('one hero’s queue keeps their rivals, and nobody else', () => {
  const { family } = withRivals()
  expect(queueOf(family, 'ben')).toEqual({ contests: [['Cat ada', 'Cat ben']], singles: [] })
  expect(queueOf(family, 'cy')).toEqual({ contests: [], singles: ['Dishes cy'] })
})

test('a claim whose rival is judged stands alone', () => {
  const { family, first } = withRivals()
  family.approve(first)
  expect(queueOf(family, 'ben')).toEqual({ contests: [], singles: ['Cat ben'] })
})

test('only today’s claims that paid with no verdict count as paid at once', () => {
  const teeth = aQuest({ title: 'Teeth', heroIds: EVERYONE, needsApproval: false })
  const family = aFamily({ quests: [aQuest(), teeth] })
  family.claim('ada', 'Teeth')
  family.goTo('2026-09-15').claim('ada', 'Teeth')
  family.approve(family.claim('ada', 'Dishes'))
  family.must(sendBackClaim, { claimId: family.claim('ben', 'Teeth') })
  expect(paidAtOnceToday(family.state, family.today)).toBe(1)
})
