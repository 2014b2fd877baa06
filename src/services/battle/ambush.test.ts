import { describe, expect, it } from 'vitest'
import { applyChanges } from '@/model/state'
import { aHero, anAway, aQuest, weekly } from '@tests/support/builders'
import { aFamily, type TestFamily } from '@tests/support/family'
import { fightOf } from '@tests/support/fights'
import { markAway } from '../gm/away'
import { editHero } from '../gm/heroes'
import { changeSettings } from '../gm/settings'
import { put } from '../outcome'
import { answerAmbush, pendingAmbush, rollAmbush } from './ambush'
import { startFight } from './fight'
import { grudgesOf } from './grudges'

const ADA = { heroId: 'ada' }
const overdue = () =>
  aFamily({ quests: [aQuest({ repeat: weekly(1), miss: 'waits' })] }).goTo('2026-09-15 00:00')

function opensPortal(family: TestFamily): boolean {
  family.must(rollAmbush, ADA)
  return pendingAmbush(family.state, family.condition(), family.now) !== undefined
}

/** Opens the portal every half hour, declining each ambush. Returns the hours after which they came. */
function ambushesWithin(family: TestFamily, hours: number): number[] {
  const times: number[] = []
  for (let hour = 0; hour < hours; hour += 0.5, family.wait(30)) {
    if (!opensPortal(family)) continue
    times.push(hour)
    family.must(answerAmbush, { ...ADA, fight: false })
  }
  return times
}

function ambushed(): TestFamily {
  const family = overdue()
  for (let hour = 0; hour < 12 && !opensPortal(family); hour++) family.wait(60)
  return family
}

describe('an ambush', () => {
  it('comes at most twice a day, two hours apart', () => {
    const family = overdue()
    for (let day = 0; day < 5; day++) {
      const [first = NaN, second = NaN, ...more] = ambushesWithin(family, 24)
      expect(second - first).toBeGreaterThanOrEqual(2)
      expect(more).toEqual([])
    }
  })

  it('is a matter of chance, which opening the portal again does not reroll', () => {
    const rolls = Array.from({ length: 48 }, (_, hour) => {
      const family = overdue().wait(hour * 60)
      return `${opensPortal(family)} ${opensPortal(family.wait(20))}`
    })
    expect(new Set(rolls)).toEqual(new Set(['true true', 'false false']))
  })

  it.each<[string, (family: TestFamily) => unknown]>([
    ['with nothing overdue', (family) => family.goTo('2026-09-21 00:00')],
    ['once the quest is claimed', (family) => family.claim()],
    ['when they are turned off', (family) => family.must(changeSettings, { ambushes: false })],
    ['in calm mode', (family) => family.must(editHero, { ...ADA, plan: aHero({ calm: true }) })],
    ['during a fight', (family) => family.must(startFight, family.share())],
    ['on a day away', (family) => family.must(markAway, anAway('2026-09-15'))],
    [
      'in a part of the day away',
      (family) => family.must(markAway, anAway('2026-09-15', null, { parts: ['morning'] })),
    ],
  ])('never comes %s', (_, change) => {
    const family = overdue()
    expect(ambushesWithin(family.fork(), 12)).toHaveLength(2)
    change(family)
    expect(ambushesWithin(family, 12)).toEqual([])
  })

  it('waits until noEncountersUntil has passed', () => {
    const family = overdue()
    const quiet = put({
      kind: 'questEffects',
      id: 'ada',
      ...ADA,
      noEncountersUntil: Date.parse('2026-09-15T12:00+02:00'),
    })
    family.state = applyChanges(family.state, [quiet], 'test')
    expect([ambushesWithin(family, 12).length, ambushesWithin(family, 12).length]).toEqual([0, 2])
  })

  it('does not come again when the clock is set back', () => {
    const family = overdue()
    ambushesWithin(family, 48)
    expect(ambushesWithin(family.goTo('2026-09-15 00:00'), 48)).toEqual([])
  })

  it('that is declined leaves a grudge mark, with no strike, and can’t be answered twice', () => {
    const family = ambushed()
    family.must(answerAmbush, { ...ADA, fight: false })
    expect(family.refusal(answerAmbush, { ...ADA, fight: false })).toBe('no-ambush')
    expect([fightOf(family), grudgesOf(family.state, 'ada', family.quest())]).toEqual(['60 HP, no fight', 1])
  })

  it('that is accepted starts the quest’s fight', () => {
    const family = ambushed()
    family.must(answerAmbush, { ...ADA, fight: true })
    expect([fightOf(family), family.state.grudge.size]).toEqual(['60 HP, 10 min', 0])
  })
})
