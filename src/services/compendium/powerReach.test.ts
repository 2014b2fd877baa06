import { aQuest, EVERYONE, type QuestWish, weekly } from '@tests/support/builders'
import { aFamily, type TestFamily } from '@tests/support/family'
import { aFight } from '@tests/support/fights'
import { aPower } from '@tests/support/powerBuilders'
import { describe, expect, it } from 'vitest'
import type { PowerPlan } from '@/model/powers'
import { BATTLE_EFFECT_IDS, effectRefusal } from '../battle/BattleEffects'
import { grant } from '../gm/grants'
import { changeSettings } from '../gm/settings'
import { apOnOffer } from './apOnOffer'
import { outOfReach, settingInTheWay } from './powerReach'

const obstacles = ({ state, today }: TestFamily, wish: Partial<PowerPlan>) =>
  outOfReach(state, aPower(wish), today).flatMap((each) => each.obstacles)

describe('a new Warrior with 70 AP a week on offer', () => {
  it.each<[Partial<PowerPlan>, object[]]>([
    [{ mp: 10, level: 1, heroClass: 'warrior', needsAp: { ap: 70, days: 7 } }, []],
    [{ mp: 15 }, [{ why: 'mp', is: 10, level: 4 }]],
    [{ mp: 207 }, [{ why: 'mp', is: 10, level: null }]],
    [{ level: 2 }, [{ why: 'level', needs: 2 }]],
    [{ heroClass: 'mage', mp: 15 }, [{ why: 'class', needs: 'mage' }]],
    [{ needsAp: { ap: 71, days: 7 } }, [{ why: 'ap', is: 70, needs: 71, days: 7 }]],
    [{ mp: 15, heroIds: [] }, []],
  ])('meets %j with %j', (wish, expected) => {
    expect(obstacles(aFamily({ quests: [aQuest()] }), wish)).toEqual(expected)
  })
})

it('a hero who has the AP today is not warned about it', () => {
  const family = aFamily()
  family.must(grant, { heroId: 'ada', direction: 'give', reward: { xp: 0, gp: 0, ap: 50 }, reason: 'Helped' })
  expect(obstacles(family, { needsAp: { ap: 50, days: 7 } })).toEqual([])
})

it('a calm hero is warned of just those effects that a calm fight refuses', () => {
  const family = aFight({}, { calm: true })
  for (const battleEffect of BATTLE_EFFECT_IDS) {
    const isRefused = effectRefusal(family.condition(), battleEffect)?.refusal.code === 'calm-fight'
    expect(obstacles(family, { battleEffect }), battleEffect).toEqual(isRefused ? [{ why: 'calm' }] : [])
  }
})

it('a family setting can stand in the way of Trusted Hour and of Quiet Day', () => {
  const family = aFamily()
  const inTheWay = () =>
    ['trusted-hour', 'quiet-day'].map((boardEffect) => settingInTheWay(family.state, aPower({ boardEffect })))
  expect(inTheWay()).toEqual(['trustedHour', undefined])
  family.must(changeSettings, { trustedHour: true, ambushes: false })
  expect(inTheWay()).toEqual([undefined, 'ambushes'])
})

describe('the AP on offer from a quest of 10 AP', () => {
  it.each<[QuestWish, number, number]>([
    [{}, 70, 300],
    [{ repeat: weekly(6, 7) }, 20, 80],
    [{ repeat: { kind: 'after-done', days: 3 } }, 30, 100],
    [{ repeat: { kind: 'per-week', times: 3 } }, 30, 130],
    [{ repeat: { kind: 'bounty', perDay: 2 } }, 140, 600],
    [{ repeat: { kind: 'bounty', perDay: 2 }, count: 3 }, 30, 30],
    [{ repeat: { kind: 'once', dated: true }, start: '2026-09-30' }, 0, 10],
    [{ end: '2026-09-15' }, 20, 20],
    [{ sharing: 'turns', heroIds: EVERYONE }, 30, 100],
    [{ heroIds: ['ben'] }, 0, 0],
  ])('%j is %i in 7 days and %i in 30', (wish, week, month) => {
    const { state, today } = aFamily({ quests: [aQuest(wish)] })
    expect([7, 30].map((span) => apOnOffer(state, 'ada', today, span))).toEqual([week, month])
  })
})
