import { describe, expect, it } from 'vitest'
import { anAway, aQuest, weekly } from '@tests/support/builders'
import { aFamily, type TestFamily } from '@tests/support/family'
import { takeDevice } from '../battle/sharedDevice'
import { waitingClaims } from '../gm/approvals'
import { markAway } from '../gm/away'
import { archiveHero } from '../gm/heroes'
import { approveAll, sendBackClaim } from '../gm/verdicts'
import { checklistOf, choresLeft } from './checklist'
import { claimQuest, takeBackClaim, tickChore } from './claims'

const left = (family: TestFamily) => choresLeft(checklistOf(family.state, family.card(), 'ada', family.today))
const tick = (family: TestFamily, choreId: string, ticked = true) =>
  family.refusal(tickChore, { ...family.share(), choreId, ticked })
const flags = (family: TestFamily) => waitingClaims(family.state, family.today).map((view) => view.flags)

describe('a claim', () => {
  it('pays at once only when its quest needs no approval', () => {
    for (const [needsApproval, gp] of [
      [true, 0],
      [false, 5],
    ] as const) {
      const family = aFamily({ quests: [aQuest({ needsApproval })] })
      expect(family.must(claimQuest, family.share())).toMatchObject([{ type: 'claimed', paid: gp > 0 }])
      expect(family.balance().gp).toBe(gp)
    }
  })

  it('is one claim from a double tap or from two devices', () => {
    const family = aFamily({ quests: [aQuest()] })
    const phone = family.fork('phone')
    expect(phone.wait(3).claim()).toBe(family.claim())
    expect(family.refusal(claimQuest, family.share())).toBe('already-claimed')
  })

  it('is refused for a card that is not the hero’s, or no longer there', () => {
    const family = aFamily({ quests: [aQuest()] })
    const share = family.share()
    expect(family.refusal(claimQuest, { ...share, heroId: 'ben' })).toBe('not-on-board')
    expect(family.goTo('2026-09-15').refusal(claimQuest, share)).toBe('not-on-board')
    family.must(archiveHero, { heroId: 'ada', archived: true })
    expect(family.refusal(claimQuest, share)).toBe('no-such-hero')
  })

  it('pays what the quest paid when it was made', () => {
    const family = aFamily({ quests: [aQuest()] })
    const claimId = family.claim()
    family.wait(1).edit({ reward: { xp: 1, gp: 1, ap: 1 }, needsApproval: false })
    expect(flags(family)).toEqual([[]])
    family.approve(claimId)
    expect(family.balance()).toEqual({ xp: 20, gp: 5, ap: 10 })
  })

  it('is marked when the quest had already been edited on another device', () => {
    const family = aFamily({ quests: [aQuest({ needsApproval: false })] })
    const phone = family.fork('phone')
    phone.wait(1).edit({ reward: { xp: 1, gp: 1, ap: 1 } })
    family.wait(2).claim()
    family.state = { ...family.state, quest: phone.state.quest }
    expect(flags(family)).toEqual([['out-of-date']])
  })

  it('can be taken back by its hero while it waits, and made again', () => {
    const family = aFamily({ quests: [aQuest()] })
    const claimId = family.claim()
    expect(family.refusal(takeBackClaim, { heroId: 'ben', claimId })).toBe('no-such-claim')
    family.must(takeBackClaim, { heroId: 'ada', claimId })
    expect([family.glance(), flags(family), family.streak().current]).toEqual([['Dishes: open'], [], 0])
    const again = family.approve(family.claim())
    expect(family.refusal(takeBackClaim, { heroId: 'ada', claimId: again })).toBe('already-judged')
    expect(family.balance().gp).toBe(5)
  })

  it('that still waits from yesterday is not on today’s board', () => {
    const family = aFamily({ quests: [aQuest()] })
    family.claim()
    expect(family.goTo('2026-09-15').glance()).toEqual(['Dishes: open'])
  })
})

describe('ticking on the card', () => {
  it('can be undone, makes no claim, and starts afresh with the next occurrence', () => {
    const family = aFamily({ quests: [aQuest()] })
    for (const choreId of ['step-1', 'step-2', 'step-3', 'step-3']) tick(family, choreId)
    expect([left(family), family.glance()]).toEqual([0, ['Dishes: open']])
    tick(family, 'step-2', false)
    expect(left(family)).toBe(1)
    expect(tick(family, 'step-9')).toBe('no-such-chore')
    expect(left(family.goTo('2026-09-15'))).toBe(3)
  })

  it('lasts as long as its occurrence, through time away, and is then cleared away', () => {
    const family = aFamily({ quests: [aQuest({ repeat: { kind: 'days', every: 30 }, miss: 'waits' })] })
    tick(family, 'step-1')
    family.must(markAway, anAway('2026-09-25'))
    for (const day of ['2026-09-25', '2026-09-26']) family.goTo(day).must(takeDevice, { heroId: 'ada' })
    expect(left(family)).toBe(2)
    family.goTo('2026-10-14').must(takeDevice, { heroId: 'ada' })
    expect(family.state.progress.size).toBe(0)
  })
})

describe('a clock that was set back', () => {
  it('does not give a day’s quest again', () => {
    const family = aFamily({ quests: [aQuest({ needsApproval: false })] })
    family.claim()
    family.goTo('2026-09-15').goTo('2026-09-14 09:00')
    expect(family.refusal(claimQuest, family.share())).toBe('already-claimed')
  })

  it('makes a claim wait, marked, for a verdict of its own', () => {
    const family = aFamily({ quests: [aQuest({ needsApproval: false })] })
    const claimId = family.goTo('2026-09-16').goTo('2026-09-15').claim()
    family.goTo('2026-09-16').must(approveAll, { claimIds: [claimId] })
    expect([flags(family), family.balance().gp]).toEqual([[['clock-behind']], 0])
    family.approve(claimId)
    expect(family.balance().gp).toBe(5)
  })

  it('leaves a claim from the future marked, even when its day comes', () => {
    const family = aFamily({ quests: [aQuest({ needsApproval: false })] })
    family.goTo('2026-09-18').claim()
    family.goTo('2026-09-14 09:00').goTo('2026-09-19')
    expect([flags(family), family.balance().gp]).toEqual([[['clock-ahead']], 0])
  })

  it('does not put a future day’s quest on the board when its claim is sent back', () => {
    const family = aFamily({ quests: [aQuest({ repeat: weekly(5) })] })
    const claimId = family.goTo('2026-09-18').claim()
    family.goTo('2026-09-14 09:00').must(sendBackClaim, { claimId })
    expect(family.glance()).toEqual([])
    expect(family.goTo('2026-09-18').glance()).toEqual(['Dishes: open'])
  })
})
