import { aFamily, found } from '@tests/support/family'
import { aPower, givePower } from '@tests/support/powerBuilders'
import { describe, expect, it } from 'vitest'
import type { PowerPlan } from '@/model/powers'
import { applyChanges } from '@/model/state'
import { put } from '../outcome'
import { castPower } from '../powers/AbilityService'
import { allPowers, latestPower } from '../powers/catalog'
import { archivePower, savePower } from './powers'

describe('saving a Power', () => {
  it('makes a new revision, and a cast keeps the one that it was made with', () => {
    const family = aFamily()
    const powerId = givePower(family, { name: ' Pick Dinner ' })
    family.must(castPower, { heroId: 'ada', powerId })
    expect(family.must(savePower, { powerId, plan: aPower({ name: 'Feast', mp: 9 }) })).toEqual([
      { type: 'saved', id: powerId },
    ])
    expect(allPowers(family.state)).toMatchObject([{ name: 'Feast', mp: 9, number: 2 }])
    const [cast] = family.state.cast.values()
    expect(family.state.power.get(found(cast).revision)).toMatchObject({ name: 'Pick Dinner', mp: 5 })
  })

  it.each<[Partial<PowerPlan>, string]>([
    [{ name: ' ' }, 'name: required'],
    [{ name: 'x'.repeat(41) }, 'name: too-long'],
    [{ description: 'x'.repeat(501) }, 'description: too-long'],
    [{ mp: -1 }, 'mp: whole-number'],
    [{ mp: NaN }, 'mp: whole-number'],
    [{ frequency: 'fight' }, 'frequency: only-in-game'],
    [{ needsAp: { ap: 0, days: 7 } }, 'needsAp.ap: whole-number'],
    [{ level: 100 }, 'level: whole-number'],
    [{ realm: 'game' }, 'battleEffect: not-chosen'],
    [{ battleEffect: 'meteor' }, 'battleEffect: not-chosen'],
    [{ boardEffect: 'vanish' }, 'boardEffect: not-chosen'],
    [{ heroIds: [] }, 'heroIds: pick-one'],
    [{ heroIds: ['nobody'] }, 'no-such-hero'],
  ])('refuses %j', (wish, refusal) => {
    expect(aFamily().refusal(savePower, { plan: aPower(wish) })).toBe(refusal)
  })

  it('keeps only the effect of its own realm', () => {
    const family = aFamily()
    givePower(family, { name: 'A', battleEffect: 'heal', boardEffect: 'snooze', offersDayOff: true })
    givePower(family, { name: 'B', realm: 'life', battleEffect: 'heal', boardEffect: 'snooze' })
    expect(allPowers(family.state)).toMatchObject([
      { battleEffect: 'heal', boardEffect: 'none', offersDayOff: false },
      { battleEffect: null, boardEffect: 'snooze' },
    ])
  })

  it('keeps an effect that a later version saved', () => {
    const family = aFamily()
    const powerId = givePower(family)
    const later = { ...found(latestPower(family.state, powerId)), boardEffect: 'swap' }
    family.state = applyChanges(family.state, [put(later)], 'phone')
    family.must(savePower, { powerId, plan: { ...later, mp: 1 } })
    expect(allPowers(family.state)).toMatchObject([{ boardEffect: 'swap', mp: 1 }])
  })
})

it('an archived Power can’t be cast, even after an edit, until it is brought back', () => {
  const family = aFamily()
  const powerId = givePower(family)
  family.must(archivePower, { powerId, archived: true })
  family.must(savePower, { powerId, plan: aPower({ mp: 1 }) })
  expect(family.refusal(castPower, { heroId: 'ada', powerId })).toBe('no-such-power')
  family.must(archivePower, { powerId, archived: false })
  expect(family.refusal(castPower, { heroId: 'ada', powerId })).toBeNull()
})
