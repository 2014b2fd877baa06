import { describe, expect, it } from 'vitest'
import { aQuest } from '@tests/support/builders'
import { aFamily, type TestFamily } from '@tests/support/family'
import { runAway, startFight } from '../battle/fight'
import { changeBoss } from '../fame/bossSettings'
import { unlockTool } from '../gm/gear'
import { grant } from '../gm/grants'
import { changeSettings } from '../gm/settings'
import { undoVerdicts } from '../gm/verdicts'
import { setGoal } from '../town/bank'
import { introductionsOf, meetPlace } from './introductions'
import { markNewsSeen } from './news'

const ADA = { heroId: 'ada' }
const aNewFamily = (age = 9, little = false) =>
  aFamily({ heroes: { ada: { age, little } }, quests: [aQuest({ reward: { xp: 10, gp: 2, ap: 5 } })] })
const met = (family: TestFamily, heroId = 'ada') =>
  introductionsOf(family.state, family.condition(heroId), family.today)

function pay(family: TestFamily, quests = 1): TestFamily {
  for (let count = 0; count < quests; count++) family.approve(family.wait(24 * 60).claim())
  return family
}

/** The places that are pointed out to a hero who goes to each, by the paid quest that brings it. */
function tour(family: TestFamily): string[] {
  return Array.from({ length: 32 }, (_, index) => {
    const place = met(pay(family)).fresh
    if (place) family.must(meetPlace, { ...ADA, place })
    return place ? [`${index + 1} ${place}`] : []
  }).flat()
}

describe('a new hero', () => {
  it('starts with ten places quiet, and none pointed out', () => {
    const quiet = { stall: 1, badges: 1, world: 6, vale: 11, shop: 16, hospital: 18 }
    expect(met(aNewFamily())).toEqual({ quiet: { ...quiet, crier: 21, hotel: 23, bank: 26, depths: 31 } })
  })

  it('is shown one place after another, until none is quiet, and a sibling’s turn is their own', () => {
    const family = aNewFamily()
    expect(tour(family).join(', ')).toBe('1 stall, 6 world, 11 vale, 16 shop, 21 crier, 26 bank, 31 depths')
    expect([met(family), met(family, 'ben').quiet.stall]).toEqual([{ quiet: {} }, 1])
  })

  it('gains nothing by a claim that still waits', () => {
    const family = aNewFamily()
    family.claim()
    expect(met(family).quiet.stall).toBe(1)
  })

  it('has one place pointed out when many quests are paid at once, and is not nagged for ever', () => {
    const family = pay(aNewFamily(), 10)
    expect(met(family).fresh).toBe('stall')
    expect(met(pay(family)).fresh).toBe('world')
  })

  it('is not sent to a game that is shut, or that they are too young for', () => {
    const shut = aNewFamily()
    shut.must(changeSettings, { playMinutes: 0 })
    expect(tour(shut)).toEqual(['1 stall', '16 shop', '21 crier', '26 bank'])
    expect([tour(aNewFamily(7)).at(-1), tour(aNewFamily(9, true)).at(-1)]).toEqual(['26 bank', '26 bank'])
  })
})

describe('a place is not quiet', () => {
  it('once the hero has gone there, whatever is undone or celebrated later', () => {
    const family = aNewFamily()
    const claimId = family.claim()
    family.approve(claimId)
    for (const place of ['stall', 'depths', 'depths', 'portal']) family.must(meetPlace, { ...ADA, place })
    family.must(markNewsSeen, { ...ADA, ids: [claimId], level: null })
    family.must(undoVerdicts, { claimIds: [claimId] })
    expect(family.state.seen.get('ada')?.places).toEqual(['stall', 'depths'])
    expect(Object.keys(met(family).quiet).join(' ')).toBe('badges world vale shop hospital crier hotel bank')
  })

  it.each<[string, string, (family: TestFamily) => unknown]>([
    ['hospital', 'a hurt', (family) => [family.must(startFight, family.share()), family.must(runAway, ADA)]],
    ['world', 'a tool', (family) => family.must(unlockTool, { ...ADA, name: 'Ice Wand', unlocked: true })],
    ['crier', 'a prize for the boss', (family) => family.must(changeBoss, { prize: 'Pizza' })],
    [
      'bank',
      'a goal',
      (family) => family.must(setGoal, { ...ADA, plan: { title: 'Kite', picture: 'kite', gp: 9 } }),
    ],
  ])('when there is a use for it: %s, after %s', (place, _, happen) => {
    const family = aNewFamily()
    const before = Object.keys(met(family).quiet)
    happen(family)
    expect(before.filter((each) => !(each in met(family).quiet))).toEqual([place])
  })

  it('at level 5, or once the Game Master says so', () => {
    const [seasoned, told] = [aNewFamily(), aNewFamily()]
    seasoned.must(grant, { ...ADA, direction: 'give', reward: { xp: 1000, gp: 0, ap: 0 }, reason: 'Before' })
    told.must(changeSettings, { oneAtATime: false })
    expect([met(seasoned), met(told)]).toEqual([{ quiet: {} }, { quiet: {} }])
  })
})
