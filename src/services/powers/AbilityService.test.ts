import { describe, expect, it } from 'vitest'
import type { PowerPlan } from '@/model/powers'
import { anAway, aQuest } from '@tests/support/builders'
import { aFamily, type TestFamily } from '@tests/support/family'
import { aFight, fightOf } from '@tests/support/fights'
import { aPower, givePower } from '@tests/support/powerBuilders'
import { useToolInFight } from '../battle/BattleItems'
import { runAway, startFight } from '../battle/fight'
import { markAway } from '../gm/away'
import { unreadCasts } from '../gm/castNotes'
import { grant } from '../gm/grants'
import { archivePower, savePower } from '../gm/powers'
import { acceptClock } from '../gm/settings'
import { undoVerdicts } from '../gm/verdicts'
import { holdTool } from '../items/equipment'
import { unlockTool } from '../gm/gear'
import { castPower } from './AbilityService'
import { recentAp } from './history'
import { spellsOf } from './spellBook'

const MAGE = { heroClass: 'mage' } as const

/** Ada is a Mage, with 40 MP. */
function withPower(wish: Partial<PowerPlan>, family = aFamily({ heroes: { ada: MAGE } })) {
  const powerId = givePower(family, wish)
  return {
    family,
    powerId,
    cast: (on = family) => on.refusal(castPower, { heroId: 'ada', powerId }),
    spell: () => spellsOf(family.state, family.condition(), family.context)[0],
  }
}

const give = (family: TestFamily, reward: object, direction: 'give' | 'take' = 'give') =>
  family.must(grant, { heroId: 'ada', direction, reward: { xp: 0, gp: 0, ap: 0, ...reward }, reason: 'Test' })

describe('a cast', () => {
  it('takes its MP, is logged against its revision, and leaves a note', () => {
    const { family, cast, powerId } = withPower({ mp: 15 })
    expect(cast()).toBeNull()
    expect(family.condition().mp).toBe(25)
    const [revision] = family.state.power.keys()
    expect(unreadCasts(family.state)).toMatchObject([{ heroId: 'ada', powerId, revision, day: '2026-09-14' }])
    expect(family.state.questEffects.size).toBe(0)
  })

  it('costs what the Power costs, whatever its description says', () => {
    const { family, cast } = withPower({ mp: 15, description: 'Free! Costs 0 MP.' })
    cast()
    expect(family.condition().mp).toBe(25)
  })

  it.each([
    ['no-such-power', { heroIds: ['ben'] }],
    ['other-class', { heroClass: 'healer' }],
    ['level-too-low', { level: 2 }],
    ['not-enough-ap', { needsAp: { ap: 1, days: 7 } }],
    ['not-enough-mp', { mp: 41 }],
    ['only-in-a-fight', { battleEffect: 'frost' }],
    ['trust-off', { boardEffect: 'trusted-hour' }],
    ['pick-a-quest', { boardEffect: 'snooze' }],
  ] as [string, Partial<PowerPlan>][])('is refused as %s, and changes nothing', (code, wish) => {
    const { family, cast } = withPower(wish)
    const before = family.state
    expect(cast()).toBe(code)
    expect(family.state).toBe(before)
  })

  it('is refused for an archived Power, and allowed for the right class and level', () => {
    const { family, cast, powerId } = withPower({ ...MAGE, level: 2 })
    give(family, { xp: 100 })
    expect(cast(family.fork())).toBeNull()
    family.must(archivePower, { powerId, archived: true })
    expect(cast()).toBe('no-such-power')
  })

  it('checks the board effect, then frequency, then AP, then MP', () => {
    const { family, cast, powerId } = withPower({})
    cast()
    const dear = { mp: 99, needsAp: { ap: 5, days: 7 } } as const
    family.must(savePower, { powerId, plan: aPower({ ...dear, boardEffect: 'trusted-hour' }) })
    expect(cast()).toBe('trust-off')
    family.must(savePower, { powerId, plan: aPower(dear) })
    expect(cast()).toBe('cast-daily')
    family.goTo('2026-09-15')
    expect(cast()).toBe('not-enough-ap')
    give(family, { ap: 5 })
    expect(cast()).toBe('not-enough-mp')
  })
})

describe('frequency', () => {
  it.each([
    ['daily', '2026-09-16 23:59', '2026-09-17'],
    ['weekly', '2026-09-20 23:59', '2026-09-21'],
    ['monthly', '2026-09-30 23:59', '2026-10-01'],
  ] as const)('%s is spent through %s', (frequency, spent, ready) => {
    const { family, cast, spell } = withPower({ frequency })
    family.goTo('2026-09-16')
    cast()
    family.goTo(spent)
    expect([cast(), spell()?.readyOn]).toEqual([`cast-${frequency}`, ready])
    family.goTo(`${ready} 00:00`)
    expect(cast()).toBeNull()
  })

  it('follows the family’s first day of the week and its turning hour', () => {
    const { family, cast } = withPower({ frequency: 'weekly' }, aFamily({ weekStart: 7, dayStartHour: 4 }))
    cast()
    expect(cast(family.goTo('2026-09-20 03:59'))).toBe('cast-weekly')
    expect(cast(family.goTo('2026-09-20 04:00'))).toBeNull()
  })

  it('once is once, also after an edit, and each hero has their own', () => {
    const plan = aPower({ frequency: 'once', heroIds: ['ada', 'ben'] })
    const { family, cast, powerId } = withPower(plan)
    cast()
    family.goTo('2027-09-14').must(savePower, { powerId, plan: { ...plan, name: 'Feast' } })
    expect(cast()).toBe('cast-once')
    expect(family.refusal(castPower, { heroId: 'ben', powerId })).toBeNull()
  })

  it('gives nothing again when the clock is set back, not even for a week that had no cast', () => {
    const { family, cast } = withPower({ frequency: 'weekly' })
    family.goTo('2026-09-29').goTo('2026-09-22')
    expect(cast()).toBe('clock-behind')
    expect(cast(family.goTo('2026-09-29'))).toBeNull()
    family.goTo('2026-09-22').latestDay = ''
    expect(cast()).toBe('cast-weekly')
  })

  it('counts a cast from a wrong future as today’s, once the Game Master accepts the date', () => {
    const { family, cast } = withPower({ boardEffect: 'quiet-day' })
    cast(family.goTo('2030-01-01'))
    family.goTo('2026-09-15').must(acceptClock, null)
    family.latestDay = family.today
    expect([cast(), family.state.cast.size, family.state.questEffects.size]).toEqual(['cast-daily', 1, 0])
    expect(cast(family.goTo('2026-09-16'))).toBeNull()
  })

  it('makes one cast of two devices’ in one week', () => {
    const { family, cast } = withPower({ frequency: 'weekly' })
    const phone = family.fork('phone').goTo('2026-09-17')
    expect([cast(), cast(phone)]).toEqual([null, null])
    expect([...phone.state.cast.keys()]).toEqual([...family.state.cast.keys()])
  })
})

describe('AP', () => {
  function earning() {
    const family = aFamily({ quests: [aQuest()] })
    const claimIds = family.claimOn(['2026-09-14', '2026-09-15', '2026-09-21'])
    claimIds.forEach((id) => family.approve(id))
    return { family, claimIds, ap: (days = 7) => recentAp(family.state, 'ada', days, family.today) }
  }

  it('counts the last 7 or 30 days, today included, by the day of the claim', () => {
    const { family, ap } = earning()
    expect([ap(), ap(30)]).toEqual([20, 30])
    family.goTo('2026-10-14')
    expect([ap(), ap(30)]).toEqual([0, 20])
  })

  it('reaches back over days away, but not over half days', () => {
    const { family, ap } = earning()
    family.must(markAway, anAway('2026-09-17', '2026-09-18', { parts: ['morning'] }))
    expect(ap()).toBe(20)
    family.must(markAway, anAway('2026-09-19'))
    expect(ap()).toBe(30)
  })

  it('follows grants and undone verdicts', () => {
    const { family, ap, claimIds } = earning()
    give(family, { ap: 3 }, 'take')
    family.must(undoVerdicts, { claimIds: claimIds.slice(-1) })
    expect(ap()).toBe(7)
  })

  it('is asked for and never spent', () => {
    const { family, ap } = earning()
    const { cast, spell } = withPower({ needsAp: { ap: 20, days: 7 } }, family)
    expect(spell()?.ap).toEqual({ earned: 20, needed: 20, days: 7 })
    expect([cast(), ap(), family.balance().ap]).toEqual([null, 20, 30])
  })
})

describe('in a fight', () => {
  const STOP = { battleEffect: 'time-stop', frequency: 'fight', mp: 10 } as const

  it('casts its effect once, leaves no note, and is ready in the next fight', () => {
    const { family, cast } = withPower(STOP, aFight({}, MAGE))
    expect([cast(), cast()]).toEqual([null, 'effect-used'])
    expect([fightOf(family.wait(16)), family.condition().mp]).toEqual(['35 HP, 9 min', 30])
    family.must(runAway, { heroId: 'ada' })
    family.must(startFight, family.share())
    expect([cast(), family.state.cast.size, unreadCasts(family.state)]).toEqual([null, 2, []])
  })

  it('shares its effect with the tool that has it', () => {
    const family = aFamily({ heroes: { ada: MAGE }, quests: [aQuest()] })
    const clock = { heroId: 'ada', name: "Chronos' Clock" } as const
    family.must(unlockTool, { ...clock, unlocked: true })
    family.must(holdTool, { ...clock, hand: 0 })
    family.must(startFight, family.share())
    const { cast } = withPower(STOP, family)
    const other = family.fork()
    expect([cast(), family.refusal(useToolInFight, clock)]).toEqual([null, 'effect-used'])
    expect([other.refusal(useToolInFight, clock), cast(other)]).toEqual([null, 'effect-used'])
  })

  it('keeps a daily one for tomorrow, however many fights there are', () => {
    const { family, cast } = withPower({ battleEffect: 'vanish' }, aFight({}, MAGE))
    expect([cast(), fightOf(family)]).toEqual([null, '35 HP, no fight'])
    family.must(startFight, family.share())
    expect(cast()).toBe('cast-daily')
  })

  it('is refused free of charge in calm mode', () => {
    const { family, cast } = withPower(STOP, aFight({}, { ...MAGE, calm: true }))
    expect([cast(), family.condition().mp, family.state.cast.size]).toEqual(['calm-fight', 40, 0])
  })

  it('loses no strike and counts none twice when a real-life Power is cast meanwhile', () => {
    const { family, cast } = withPower({}, aFight({}, MAGE))
    cast(family.wait(12))
    expect(fightOf(family.wait(1))).toBe('27 HP, 7 min')
  })
})

describe('a Power from another version', () => {
  function saved(fields: Partial<PowerPlan>) {
    const made = withPower({ mp: 0 }, aFight({}, MAGE))
    const { state } = made.family
    const power = new Map([...state.power].map(([id, row]) => [id, { ...row, ...fields }]))
    made.family.state = { ...state, power }
    return made
  }

  it('reads `recall` as a gust', () => {
    const { family, cast } = saved({ realm: 'game', battleEffect: 'recall' })
    expect([cast(family.wait(4)), fightOf(family)]).toEqual([null, '35 HP, 10 min'])
  })

  it('is refused when its effect is unknown', () => {
    expect(saved({ realm: 'game', battleEffect: 'meteor' }).cast()).toBe('unknown-power')
    expect(saved({ boardEffect: 'skip' }).cast()).toBe('unknown-power')
  })

  it('is daily if it is real-life and per fight', () => {
    const { cast } = saved({ frequency: 'fight' })
    expect([cast(), cast()]).toEqual([null, 'cast-daily'])
  })
})
