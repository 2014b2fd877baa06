// @vitest-environment jsdom
import { flushPromises } from '@vue/test-utils'
import { beforeAll, expect, it, vi } from 'vitest'
import { type Component, defineComponent, h, provide } from 'vue'
import { loadWords } from '@/locales'
import type { Delver } from '@/model/depths/delver'
import { takeTurn } from '@/services/depths/play'
import { editRun, gameIn, goDelving } from '@tests/support/delving'
import { aGame } from '@tests/support/depths/builders'
import { aFamily } from '@tests/support/family'
import { mountForAda } from '@tests/support/heroPage'
import { heroDelve } from '../heroDelve'
import { DELVE } from '../session'
import DelverSheet from '../sheet/DelverSheet.vue'
import { useLines } from '@/components/play/lines'
import DepthsTown from './DepthsTown.vue'
import { noteOnArrival } from './notes'

beforeAll(() => {
  vi.stubGlobal('matchMedia', () => ({ matches: true }))
  return loadWords(
    'depthsTown',
    'depthsSheet',
    'depthsTownLog',
    'depthsExplore',
    'depthsExploreLog',
    'depthsGear',
    'depthsCombat',
  )
})

function inTown(screen: Component, delver: Partial<Delver>) {
  const family = goDelving(aFamily())
  editRun(family, (run) => Object.assign(run, { place: 'town', delver: aGame({ delver }).run.delver }))
  const { page, texts } = mountForAda(
    defineComponent(() => (provide(DELVE, heroDelve()), () => h(screen))),
    family,
  )
  const find = (...ids: string[]) => page.get(ids.map((id) => `[data-testid=${id}]`).join(' '))
  const tap = (...ids: string[]) =>
    find(...ids)
      .trigger('click')
      .then(flushPromises)
  return { find, tap, texts, delver: () => gameIn(family).run.delver }
}

it('sells what can be paid for, says why the rest can’t, and marks a place once it is used', async () => {
  const { find, tap, texts, delver } = inTown(DepthsTown, { silver: 5 })
  expect(document.activeElement?.textContent.trim()).toBe('The town square')
  await tap('place-tavern')
  await tap('item-ration', 'move-buy')
  await tap('item-ration', 'move-buy')
  expect(delver()).toMatchObject({ silver: 1, pack: { ration: 1 } })
  expect(texts('why-not')).toEqual(['That costs 4 silver, and you have 1.'])

  await tap('move-evening')
  expect(texts('news-die')).toHaveLength(2)
  expect(['shrine', 'market'].map((id) => find(`place-${id}`).attributes('data-state'))).toEqual([
    'used',
    'open',
  ])
})

it('opens the sheet at a swap, and asks which manoeuvre to forget', async () => {
  const { tap, delver } = inTown(DelverSheet, { swaps: 1 })
  await tap('manoeuvre-feather-flurry', 'move-learn')
  await tap('manoeuvre-boot-bop', 'move-learn')
  expect(delver()).toMatchObject({ swaps: 0, manoeuvres: ['pillow-swing', 'feather-flurry'] })
})

it('tells a delver who fainted what was lost, and why the places haven’t opened afresh', () => {
  const before = aGame({ delver: { stamina: 0, silver: 12 } })
  before.run.deeds = { trips: 1, rooms: 2 }
  const { game } = takeTurn(before, () => undefined)
  expect(noteOnArrival(game, game.run.log).lines.map(useLines().text).slice(1)).toEqual([
    'Your 12 silver rolled away.',
    'Floor 1 starts afresh.',
    'Light 3 more rooms, and the places will open afresh.',
  ])
})
