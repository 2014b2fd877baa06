// @vitest-environment jsdom
import { expect, test, vi } from 'vitest'
import { useToolInFight } from '@/services/battle/BattleItems'
import { startFight } from '@/services/battle/fight'
import { unlockTool } from '@/services/gm/gear'
import { holdTool } from '@/services/items/equipment'
import { aQuest } from '@tests/support/builders'
import { aFamily, found } from '@tests/support/family'
import { mountForAda } from '@tests/support/heroPage'
import { givePower } from '@tests/support/powerBuilders'
import BagSheet from './BagSheet.vue'

vi.mock('@/components/ui/AppSheet.vue', () => ({
  default: (_: unknown, { slots }) => [slots.default(), slots.footer()],
}))
vi.mock('@/stores/feedback', () => ({ useFeedbackStore: () => ({ play: vi.fn(), canSpeak: () => false }) }))

/** Ada, with 10 MP, has two wands and holds the Ice Wand. */
function aFightWithWands() {
  const family = aFamily({ quests: [aQuest()] })
  for (const name of ['Ice Wand', 'Fire Wand'] as const)
    family.must(unlockTool, { heroId: 'ada', name, unlocked: true })
  family.must(holdTool, { heroId: 'ada', name: 'Ice Wand', hand: 0 })
  family.must(startFight, family.share())
  return family
}

test('a tool that isn’t held says why it can’t be used, and has no button', async () => {
  const family = aFightWithWands()
  const { tap, texts } = mountForAda(BagSheet, family, { condition: family.condition() })
  await tap('Tools')
  expect(texts('bag-tool')).toEqual([
    expect.stringMatching(/Ice Wand.*Use$/),
    expect.stringMatching(/Fire Wand 10 MP Hold it in a hand before a fight\.$/),
  ])
})

test('a tool costs what its rule says, whatever a saved copy says', async () => {
  const family = aFightWithWands()
  const kit = { ...found(family.state.kit.get('ada')), mp: 0, description: 'Ice Wand: 0 MP' }
  family.state = { ...family.state, kit: new Map([['ada', kit]]) }
  const { tap, texts } = mountForAda(BagSheet, family, { condition: family.condition() })
  await tap('Tools')
  family.must(useToolInFight, { heroId: 'ada', name: 'Ice Wand' })
  expect([texts('bag-tool')[0]?.slice(0, 14), family.condition().mp]).toEqual(['Ice Wand 10 MP', 0])
})

test('the Book Of Spells holds the Powers for fights, and casts those that can be paid for', async () => {
  const family = aFightWithWands()
  const stop = givePower(family, { name: 'Stop', battleEffect: 'time-stop' })
  givePower(family, { name: 'Freeze', battleEffect: 'frost', mp: 11 })
  givePower(family)
  const onCast = vi.fn()
  const { tap, texts } = mountForAda(BagSheet, family, { condition: family.condition(), onCast })
  await tap('Book Of Spells')
  expect(texts('bag-power')).toEqual([
    expect.stringContaining('Pauses the clock for 15 minutes'),
    expect.stringMatching(/Freeze 11 MP That needs 11 MP\.$/),
  ])
  await tap('Cast Stop')
  expect(onCast).toHaveBeenCalledExactlyOnceWith(stop)
})
