import { describe, expect, it } from 'vitest'
import { aQuest, aTreat } from '@tests/support/builders'
import { aFamily, found } from '@tests/support/family'
import { saveTreat, type TreatPlan } from '../gm/stall'
import { buy, stallOffers } from './shopping'
import { draftOfTreat, newTreatDraft, planOfDraft, planOfEdit } from './treatDraft'
import { allTreats } from './treats'

function editing(plan: TreatPlan) {
  const family = aFamily({ quests: [aQuest()] })
  family.approve(family.claim())
  family.must(saveTreat, { plan })
  const treat = found(allTreats(family.state)[0])
  return { family, treatId: treat.treatId, first: draftOfTreat(family.state, treat, family.today) }
}

describe('a reward’s draft', () => {
  it.each([aTreat(), aTreat({ stock: 0, perWeek: 2, heroIds: ['ben'] })])('gives back its plan', (plan) => {
    expect(planOfDraft(editing(plan).first)).toEqual(plan)
  })

  it('starts from a wish, for the hero who made it', () => {
    const draft = newTreatDraft(aFamily().state, { title: 'A robot', picture: 'robot', heroId: 'ben' })
    expect(planOfDraft(draft)).toMatchObject({ title: 'A robot', picture: 'robot', heroIds: ['ben'] })
  })

  it('does not put back one that was sold while it was open, unless the stock was changed', () => {
    const { family, treatId, first } = editing(aTreat({ stock: 3 }))
    family.must(buy, { heroId: 'ada', ...found(stallOffers(family.state, 'ada', family.today)[0]).ticket })
    const stockAfter = (edit: object) =>
      planOfEdit(family.state, { treatId, first, draft: { ...first, ...edit } }, family.today).stock
    expect([{ price: 9 }, { stock: 5 }, { hasStock: false }].map(stockAfter)).toEqual([2, 5, null])
  })
})
