import { describe, expect, it } from 'vitest'
import { aQuest, EVERYONE, MONDAY, type QuestWish } from '@tests/support/builders'
import { aFamily, type TestFamily } from '@tests/support/family'
import { giveGold } from '@tests/support/gold'
import { givePower } from '@tests/support/powerBuilders'
import { daysFrom } from '../calendar/days'
import { grant } from '../gm/grants'
import { archiveHero } from '../gm/heroes'
import { changeSettings } from '../gm/settings'
import { approveClaim, sendBackClaim } from '../gm/verdicts'
import { castPower } from '../powers/AbilityService'
import { collectFame } from './collecting'
import { criesSince, type Cry } from './crier'
import { rankingOf } from './wins'

const TUESDAY = '2026-09-15'

const familyWith = (wish: QuestWish = {}) => aFamily({ quests: [aQuest({ heroIds: EVERYONE, ...wish })] })

const cries = ({ state, today }: TestFamily, type?: Cry['type'], first = MONDAY) =>
  criesSince(state, first, today)
    .flatMap((day) => day.cries)
    .filter((cry) => !type || cry.type === type)

describe('the Town Crier', () => {
  it('has nothing to say of waiting claims, send-backs, misses or gold', () => {
    const family = giveGold(familyWith(), 50)
    family.claim('ben')
    family.must(sendBackClaim, { claimId: family.claim(), note: 'Still greasy' })
    family.must(grant, { heroId: 'ada', direction: 'take', reward: { xp: 0, gp: 5, ap: 0 }, reason: 'Vase' })
    expect(cries(family.goTo('2026-09-18'))).toEqual([])
  })

  it('tells a day’s wins in one line for the family, latest day first', () => {
    const wish = { heroIds: ['ada', 'cy'], needsApproval: false }
    const family = aFamily({
      quests: Array.from({ length: 40 }, (_, n) => aQuest({ ...wish, title: `Job ${n}` })),
    })
    for (const heroId of ['cy', 'ada']) family.claimOn([MONDAY], heroId)
    family.goTo(TUESDAY).claim('cy', 'Job 7')
    expect(cries(family, 'wins')).toMatchObject([
      { day: TUESDAY, heroIds: ['cy'], count: 1, quests: [{ title: 'Job 7' }] },
      { day: MONDAY, heroIds: ['ada', 'cy'], count: 80, quests: { length: 40 } },
    ])
    expect(cries(family, 'wins', TUESDAY)).toHaveLength(1)
  })

  it('tells each level on the day of the quest that brought it, and none that was taken back', () => {
    const family = familyWith({ needsApproval: false, reward: { xp: 80, gp: 0, ap: 0 } })
    family.claimOn(daysFrom(MONDAY, '2026-09-17'))
    expect(cries(family, 'level')).toMatchObject([
      { day: '2026-09-17', level: 3 },
      { day: TUESDAY, level: 2 },
    ])
    const reward = { xp: 30, gp: 0, ap: 0 }
    family.goTo('2026-09-18').must(grant, { heroId: 'ada', direction: 'take', reward, reason: 'Slip' })
    expect(cries(family, 'level')).toMatchObject([{ day: TUESDAY, level: 2 }])
  })

  it('tells cheers, but not the reason for a smaller reward', () => {
    const family = familyWith()
    family.must(approveClaim, { claimId: family.claim(), note: 'Spotless!' })
    family.must(approveClaim, {
      claimId: family.claim('ben'),
      note: 'Half',
      reward: { xp: 10, gp: 5, ap: 10 },
    })
    expect(cries(family, 'cheers')).toMatchObject([{ heroIds: ['ada'], notes: ['Spotless!'] }])
  })

  it('tells casts, badges and the boss’s fall', () => {
    const family = familyWith({ heroIds: ['ada'], needsApproval: false })
    family.must(castPower, { heroId: 'ada', powerId: givePower(family) })
    family.must(collectFame, { heroId: 'ada' })
    family.claimOn(daysFrom(MONDAY, '2026-09-21'))
    expect(cries(family, 'casts')).toMatchObject([{ day: MONDAY, powers: [{ name: 'Pick Dinner' }] }])
    expect(cries(family, 'badges')).toMatchObject([{ day: MONDAY, badges: [{ id: 'first-cast' }] }])
    expect(cries(family, 'boss')).toMatchObject([{ day: '2026-09-19' }])
  })

  it('leaves out a hero in the archive', () => {
    const family = familyWith({ needsApproval: false })
    family.claim('ben')
    family.must(archiveHero, { heroId: 'ben', archived: true })
    expect(cries(family)).toEqual([])
  })
})

describe('the ranking', () => {
  const ranks = ({ state, today }: TestFamily) =>
    rankingOf(state, today).map(({ place, heroId, wins }) => `${place}. ${heroId} ${wins}`)

  it('is there only when turned on, for this week, with shared places and nobody last for nothing', () => {
    const family = familyWith({ needsApproval: false })
    for (const heroId of ['ada', 'ben']) family.claim(heroId)
    expect(ranks(family)).toEqual([])
    family.must(changeSettings, { ranking: true })
    expect(ranks(family)).toEqual(['1. ada 1', '1. ben 1'])
    family.goTo(TUESDAY).claim('ben')
    expect(ranks(family)).toEqual(['1. ben 2', '2. ada 1'])
    expect(ranks(family.goTo('2026-09-21'))).toEqual([])
  })
})
