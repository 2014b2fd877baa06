import { describe, expect, it } from 'vitest'
import { isPictureId } from '@/content/pictures'
import { aFamily } from '@tests/support/family'
import { giveItem, unlockTool } from '../gm/gear'
import { handsOf, holdTool, toolsOf } from './equipment'
import { ITEM_RULES, TOOL_NAMES } from './ItemRules'

const heroId = 'ada'
const tools = (family) => toolsOf(family.state, heroId, family.today)
const hands = (family) => handsOf(family.state, heroId, family.today)

function withKit(kit) {
  const family = aFamily()
  family.state = { ...family.state, kit: new Map([[heroId, { kind: 'kit', id: heroId, heroId, ...kit }]]) }
  return family
}

describe('the table of tools', () => {
  it('has seventeen', () => expect(TOOL_NAMES).toHaveLength(17))

  it.each(Object.entries(ITEM_RULES))('%s has a job, a drawing and a cost from 0 to 25', (_, rule) => {
    expect(rule.temple ?? rule.fight ?? rule.handy).toBeDefined()
    expect(isPictureId(rule.id)).toBe(true)
    expect(rule.mp >= 0 && rule.mp <= 25).toBe(true)
  })
})

describe('a hero’s tools', () => {
  it('are the Lantern and the Bottles at first, one in each hand', () => {
    expect(tools(aFamily())).toEqual(['Lantern', 'Bottles'])
    expect(hands(aFamily())).toEqual(['Lantern', 'Bottles'])
  })

  it('are all of them when there is no list', () => expect(tools(withKit({}))).toHaveLength(17))

  it('include the one that a relic unlocks', () => {
    expect(tools(withKit({ unlockedItems: ['Frost Wand'] }))).toContain('Ice Wand')
  })

  it('include Bombs once there has been one in the pack', () => {
    const family = aFamily()
    family.must(giveItem, { heroId, item: 'Bomb', count: 1 })
    expect(tools(family)).toContain('Bombs')
  })

  it('can be held only while unlocked', () => {
    const family = aFamily()
    const wand = { heroId, name: 'Ice Wand' } as const
    expect(family.refusal(holdTool, { ...wand, hand: 0 })).toBe('tool-locked')
    family.must(unlockTool, { ...wand, unlocked: true })
    family.must(holdTool, { ...wand, hand: 0 })
    expect(hands(family)).toEqual(['Ice Wand', 'Bottles'])
    family.must(unlockTool, { ...wand, unlocked: false })
    expect(hands(family)).toEqual([null, 'Bottles'])
  })

  it('change places when one is taken from the other hand', () => {
    const family = aFamily()
    family.must(holdTool, { heroId, hand: 0, name: 'Bottles' })
    expect(hands(family)).toEqual(['Bottles', 'Lantern'])
  })
})
