// @vitest-environment jsdom
import { flushPromises, mount } from '@vue/test-utils'
import { afterEach, expect, it, vi } from 'vitest'
import { computed, shallowRef } from 'vue'
import { AREAS } from '@tests/support/vale/areas'
import { after, aGame, aMoment } from '@tests/support/vale/games'
import type { PersonId } from '@/content/vale/people'
import { i18n } from '@/locales'
import market from '@/locales/en/vale/marketPeople.json'
import village from '@/locales/en/vale/villagePeople.json'
import type { Game, Pet } from '@/services/vale/game'
import type { Move } from '@/services/vale/moves'
import { VALE } from '../session'
import TalkSheet from './TalkSheet.vue'

vi.mock('@/stores/feedback', () => ({ useFeedbackStore: () => ({ play: vi.fn(), canSpeak: () => false }) }))
vi.mock('@/components/ui/AppSheet.vue', () => ({
  default: (_: unknown, { slots }: { slots: Record<string, () => unknown> }) => [
    slots.default!(),
    slots.footer!(),
  ],
}))
i18n.global.mergeLocaleMessage('en', { ...market, ...village })
afterEach(() => vi.restoreAllMocks())

async function talkTo(person: PersonId, start: Game) {
  const game = shallowRef(start)
  const move = async (made: Move) => (game.value = after(game.value, made))
  const session = { game, move, pack: computed(() => ({ people: {} })), startTag: vi.fn() }
  const sheet = mount(TalkSheet, { props: { person }, global: { provide: { [VALE]: session } } })
  await flushPromises()
  async function tap(...labels: string[]): Promise<void> {
    for (const label of labels) {
      await sheet
        .findAll('button')
        .find((button) => button.text().includes(label))!
        .trigger('click')
      await flushPromises()
    }
  }
  return { game, session, sheet, tap, said: () => sheet.get('[role=status]').text() }
}

it('spends nothing on a ware until Swap, and says so when the seller walks off', async () => {
  const { game, tap, said } = await talkTo('smith', aGame(AREAS.village, { bag: { ore: 2 } }))
  await tap('What do you make?', 'Iron')
  expect([said(), game.value.vale.bag]).toEqual(['Iron? That will be 2 Ore, please.', { ore: 2 }])
  await tap('Swap')
  expect(game.value.vale.bag).toEqual({ iron: 1 })
  game.value = { ...game.value, moment: aMoment('17:00:03') }
  await flushPromises()
  expect(said()).toBe('Clinker the Smith has finished work, and is walking home.')
})

it('counts in plain English, and names what is short', async () => {
  const { tap, said } = await talkTo('smith', aGame(AREAS.village, { bag: { cactus: 1 } }))
  await tap('What do you make?', 'Leather')
  expect(said()).toBe('Leather? That will be 2 Cactuses, please.')
  await tap('Swap')
  expect(said()).toBe('You need 1 more Cactus.')
})

it('takes a pet only after asking, and not on a double tap', async () => {
  const pet: Pet = {
    id: 'a',
    species: 'frog',
    name: 'Bean',
    since: 0,
    place: 'following',
    sack: null,
    price: null,
  }
  const clock = vi.spyOn(performance, 'now').mockReturnValue(1000)
  const { game, tap, said } = await talkTo(
    'petKeeper',
    aGame(AREAS.market, { pets: [pet] }, { moment: aMoment('19:00') }),
  )
  await tap('about pets', 'Bean', 'Something rare', 'Yes')
  expect(said()).toContain('Are you sure?')
  expect(game.value.vale.pets[0]?.place).toBe('following')
  clock.mockReturnValue(3000)
  await tap('Yes')
  expect(game.value.vale.pets[0]?.place).toBe('stall')
})

it('shows what a spell needs as it is taught', async () => {
  const { sheet, tap } = await talkTo('guide', aGame(AREAS.village))
  await tap('Teach me')
  const shown = sheet.findAll('header [role=img]').map((tag) => tag.attributes('aria-label'))
  expect(shown.sort()).toEqual(['1 Daisy', '1 Egg', '1 Water', '2 Mud'])
})

it('starts tag when a child is asked', async () => {
  const { session, tap } = await talkTo('pip', aGame(AREAS.village))
  await tap('play tag')
  expect(session.startTag).toHaveBeenCalledOnce()
})
