import { describe, expect, it } from 'vitest'
import { aQuest, steps } from '@tests/support/builders'
import { aFamily, found } from '@tests/support/family'
import { giveItem, unlockTool } from '../gm/gear'
import { heroAction } from '../hero/heroAction'
import { consumeItem } from '../items/consume'
import { holdTool } from '../items/equipment'
import { countInPack } from '../items/pack'
import { BATTLE_EFFECT_IDS, battleEffectOf, castEffect, isBattleEffectId } from './BattleEffects'
import { useToolInFight } from './BattleItems'
import { runAway, startFight, tickInFight } from './fight'

const heroId = 'ada'
const cast = heroAction((state, { effect }, condition, context) =>
  castEffect(state, condition, { effect, mp: 20 }, context),
)

/** A Mage with 35 HP and 40 MP, against a beast that strikes for 8 every ten minutes. Each step is five minutes. */
function inFight({ hands = [], calm = false } = {}) {
  const family = aFamily({
    heroes: { ada: { heroClass: 'mage', calm } },
    quests: [aQuest({ stars: 2, chores: steps(3), heroIds: [heroId] })],
  })
  for (const name of hands) family.must(unlockTool, { heroId, name, unlocked: true })
  hands.forEach((name, hand) => family.must(holdTool, { heroId, hand, name }))
  family.must(startFight, family.share())
  return family
}

function after(effect) {
  const family = inFight()
  family.must(cast, { heroId, effect })
  return family
}

const minutesLeft = (family) => found(family.condition().battle).fight.leftMs / 60_000
const tick = (family) =>
  family.must(tickInFight, { heroId, choreId: family.quest().chores[0].id, ticked: true })

describe('the effects', () => {
  it('are eleven, and recall reads as gust', () => {
    expect(BATTLE_EFFECT_IDS).toHaveLength(11)
    expect(isBattleEffectId('recall')).toBe(false)
    expect(['recall', 'pin', 'nap'].map(battleEffectOf)).toEqual(['gust', 'pin', undefined])
  })

  it('frost adds ten minutes', () => expect(minutesLeft(after('frost'))).toBe(20))

  it('time-stop freezes the clock for fifteen minutes', () => {
    const family = after('time-stop')
    expect([minutesLeft(family.wait(15)), minutesLeft(family.wait(4))]).toEqual([10, 6])
  })

  it('kindle gives half as many minutes again', () => {
    const family = after('kindle')
    tick(family)
    expect(minutesLeft(family)).toBe(17.5)
  })

  it.each([
    ['stun', 19],
    ['pin', 27],
    ['weaken', 23],
  ])('%s leaves %i HP after three strikes', (effect, hp) => {
    expect(after(effect).wait(30).condition().hp).toBe(hp)
  })

  it('a skipped strike that is owed spares the parting strike', () => {
    const family = after('stun')
    family.must(runAway, { heroId })
    expect(family.condition().hp).toBe(35)
  })

  it('heal gives a quarter of max HP, and is refused at full HP', () => {
    const family = inFight()
    expect(family.refusal(cast, { heroId, effect: 'heal' })).toBe('hp-full')
    family.wait(20).must(cast, { heroId, effect: 'heal' })
    expect(family.condition().hp).toBe(27)
  })

  it('gust refills a running clock, and never shortens one', () => {
    const gust = { heroId, effect: 'gust' }
    expect(after('frost').refusal(cast, gust)).toBe('clock-full')
    expect(inFight().wait(40).refusal(cast, gust)).toBe('clock-not-running')
    expect(after('time-stop').refusal(cast, gust)).toBe('clock-not-running')
    const family = inFight().wait(7)
    family.must(cast, gust)
    expect(minutesLeft(family)).toBe(10)
  })

  it('vanish runs with no strike, and leaves the grudge and the quest', () => {
    const family = after('vanish')
    expect(family.condition()).toMatchObject({ hp: 35, mp: 20 })
    expect(family.state.fight.size).toBe(0)
    expect([...family.state.grudge.values()]).toMatchObject([{ marks: 1 }])
    expect(family.glance()).toEqual(['Dishes: open'])
  })

  it('charge doubles a step’s MP, and moonlight makes it heal', () => {
    const [charged, moonlit] = [after('charge'), after('moonlight').wait(10)]
    tick(charged)
    tick(moonlit)
    expect([charged.condition().mp, moonlit.condition().hp]).toEqual([28, 28])
  })

  it('in calm mode, only those that need no clock or strike are taken', () => {
    const taken = BATTLE_EFFECT_IDS.filter(
      (effect) => inFight({ calm: true }).refusal(cast, { heroId, effect }) !== 'calm-fight',
    )
    expect(taken).toEqual(['heal', 'charge', 'moonlight'])
  })

  it('start afresh in the next fight, also after one that ended by itself', () => {
    const family = after('frost').goTo('2026-09-15')
    family.must(startFight, family.share())
    expect(family.refusal(cast, { heroId, effect: 'frost' })).toBeNull()
  })
})

describe('a tool in a fight', () => {
  const use = (family, name) => family.refusal(useToolInFight, { heroId, name })

  it('works only from a hand, and costs what the table says', () => {
    const family = inFight({ hands: ['Ice Wand', 'Lantern'] })
    expect(['Fire Wand', 'Lantern', 'Ice Wand'].map((name) => use(family, name))).toEqual([
      'not-held',
      'not-for-fights',
      null,
    ])
    expect(family.condition().mp).toBe(30)
    expect(family.refusal(holdTool, { heroId, hand: 0, name: 'Fire Wand' })).toBe('hands-busy')
  })

  it('is refused for want of MP', () => {
    const family = inFight({ hands: ['Silver Arrow', "Sol's Flare"] })
    expect([use(family, 'Silver Arrow'), use(family, "Sol's Flare")]).toEqual([null, 'not-enough-mp'])
  })

  it('Bombs come from the pack, and share their stun with the hammer', () => {
    const family = inFight({ hands: ['Bombs', "Thor's Hammer"] })
    expect(use(family, 'Bombs')).toBe('out-of-bombs')
    family.must(giveItem, { heroId, item: 'Bomb', count: 2 })
    expect(['Bombs', "Thor's Hammer", 'Bombs'].map((name) => use(family, name))).toEqual([
      null,
      'effect-used',
      'effect-used',
    ])
    expect(countInPack(family.state, heroId, 'Bomb', family.today)).toBe(1)
  })

  it('a potion needs no hand, and is refused when it would give nothing', () => {
    const family = inFight({ hands: ['Ice Wand', 'Bombs'] })
    family.must(giveItem, { heroId, item: 'Health Potion', count: 1 })
    const drink = () => family.refusal(consumeItem, { heroId, item: 'Health Potion' })
    expect(drink()).toBe('hp-full')
    family.wait(20)
    expect([drink(), family.condition().hp, drink()]).toEqual([null, 35, 'not-in-pack'])
  })
})
