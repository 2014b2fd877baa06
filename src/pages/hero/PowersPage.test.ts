// @vitest-environment jsdom
import { expect, test, vi } from 'vitest'
import type { PowerPlan } from '@/model/powers'
import { aQuest, weekly } from '@tests/support/builders'
import { aFamily } from '@tests/support/family'
import { mountForAda } from '@tests/support/heroPage'
import { givePower } from '@tests/support/powerBuilders'
import PowersPage from './PowersPage.vue'

vi.mock('@/components/ui/AppSheet.vue', () => ({
  default: (_: unknown, { slots }) => [slots.default(), slots.footer()],
}))
vi.mock('@/components/hero/HeroDock.vue', () => ({ default: () => null }))
vi.mock('@/components/hero/travel', () => ({ useTravel: () => vi.fn() }))
vi.mock('@/components/hero/wayBack', () => ({ useWayBack: () => ({ isToVale: false, leave: vi.fn() }) }))
vi.mock('@/stores/feedback', () => ({
  useFeedbackStore: () => ({ play: vi.fn(), celebrate: vi.fn(), canSpeak: () => false }),
}))

function aBook(...wishes: Partial<PowerPlan>[]) {
  const bounty = aQuest({ title: 'Shoes', repeat: { kind: 'bounty', perDay: 1 } })
  const family = aFamily({ quests: [aQuest({ repeat: weekly(1) }), bounty] })
  for (const wish of wishes) givePower(family, wish)
  return { family, ...mountForAda(PowersPage, family, { heroId: 'ada' }) }
}

test.each(['snooze', 'extra-time'])(
  'Cast opens the picker for %s, and cancelling saves nothing',
  async (boardEffect) => {
    const { family, tap, texts } = aBook({ name: 'Later', boardEffect })
    const before = family.state
    expect(texts('quest-pick')).toEqual([])
    await tap('Cast Later')
    expect(texts('quest-pick')).toEqual(['DishesIt will be due tomorrow.', 'ShoesThis one can’t be moved.'])
    await tap('Not now')
    expect([texts('quest-pick'), texts('cast-done')]).toEqual([[], []])
    expect(family.state).toBe(before)
  },
)

test('a pick casts, says what it did, and says when the Power is ready again', async () => {
  const { family, tap, texts } = aBook({ name: 'Snooze', boardEffect: 'snooze', frequency: 'weekly' })
  await tap('Cast Snooze')
  await tap('Dishes')
  expect(texts('cast-done')[0]).toContain('“Dishes” is asleep for today. It will be due tomorrow.')
  expect([family.glance(), family.condition().mp]).toEqual([['Shoes: open'], 5])
  expect(texts('spell')[0]).toMatch(/Ready again on (September 21|21 September)\./)
})

test('any other Power asks first, and a double tap casts once', async () => {
  const { family, tap, texts } = aBook({})
  await tap('Cast Pick Dinner')
  expect(family.state.cast.size).toBe(0)
  await Promise.all([tap('Cast it!'), tap('Cast it!')])
  expect([family.state.cast.size, family.condition().mp]).toEqual([1, 5])
  expect(texts('cast-done')[0]).toContain('The grown-ups have a note about it.')
})

test('a Power that can’t be cast says why, and shows its real cost whatever its description says', () => {
  const { texts } = aBook({ description: 'Costs 1 MP.', mp: 7, needsAp: { ap: 150, days: 7 } })
  expect(texts('spell')[0]).toMatch(/7 MP.*0 of 150 AP in 7 days.*Earn 150 more AP from quests\.$/)
})
