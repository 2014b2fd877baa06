import { describe, expect, it } from 'vitest'
import { aFamily } from '@tests/support/family'
import { grant, type GrantInput, grantsOf, undoGrant } from './grants'

const gp = (amount: number) => ({ xp: 0, gp: amount, ap: 0 })
const gift: GrantInput = { heroId: 'ada', direction: 'give', reward: gp(10), reason: 'Helped Gran' }

describe('a grant', () => {
  it('gives or takes from one hero', () => {
    const family = aFamily()
    family.must(grant, { ...gift, reward: { xp: 3, gp: 10, ap: 7 } })
    family.must(grant, { ...gift, direction: 'take', reward: gp(4) })
    expect([family.balance('ada'), family.balance('ben')]).toEqual([{ xp: 3, gp: 6, ap: 7 }, gp(0)])
  })

  it.each<[string, Partial<GrantInput>]>([
    ['reason: required', { reason: ' ' }],
    ['reward: no-amount', { reward: gp(0) }],
    ['reward.gp: whole-number', { reward: gp(-5) }],
    ['reward.gp: more-than-balance', { direction: 'take' }],
    ['no-such-hero', { heroId: 'nobody' }],
  ])('is refused with %s', (refusal, change) => {
    expect(aFamily().refusal(grant, { ...gift, ...change })).toBe(refusal)
  })

  it('that is undone after it was spent leaves a debt, which later pay makes up', () => {
    const family = aFamily()
    family.must(grant, gift)
    family.wait(1).must(grant, { ...gift, direction: 'take' })
    const grantId = grantsOf(family.state, 'ada')[1]!.id
    family.must(undoGrant, { grantId })
    expect(family.balance().gp).toBe(-10)
    expect(family.refusal(undoGrant, { grantId })).toBe('nothing-to-undo')
    expect(family.refusal(grant, { ...gift, direction: 'take', reward: gp(1) })).toBe(
      'reward.gp: more-than-balance',
    )
    family.must(grant, { ...gift, reward: gp(12) })
    expect(family.balance().gp).toBe(2)
  })
})
