// @vitest-environment jsdom
import { mountInFamily } from '@tests/support/compendium'
import { aFamily, found } from '@tests/support/family'
import { givePower } from '@tests/support/powerBuilders'
import { flushPromises } from '@vue/test-utils'
import { expect, test, vi } from 'vitest'
import { defineComponent, h } from 'vue'
import AppForm from '@/components/form/AppForm.vue'
import type { PowerPlan } from '@/model/powers'
import { allPowers } from '@/services/powers/catalog'
import { usePowerEditor } from './powerEditor'
import PowerFields from './PowerFields.vue'

vi.mock('@/components/ui/AppSheet.vue', () => ({ default: {} }))

/** The editor of a new Power, or of a saved one made to this wish. */
function anEditor(wish?: Partial<PowerPlan>) {
  const family = aFamily()
  if (wish) givePower(family, wish)
  const editor = defineComponent(() => {
    const { problems, save } = usePowerEditor(allPowers(family.state)[0], false)
    return () => h(AppForm, { problems: problems.value, onSubmit: save }, () => h(PowerFields))
  })
  const { page } = mountInFamily(editor, family)
  const label = (text: string) => page.findAll('label').find((each) => each.text() === text)
  const box = (text: string) => page.get<HTMLInputElement>(`#${found(label(text), text).attributes('for')}`)
  return {
    page,
    family,
    label,
    box,
    options: (text: string) =>
      box(text)
        .findAll('option')
        .map((each) => each.text()),
    choose: (text: string) => found(label(text), text).get('input').setValue(true),
    async saved() {
      await page.trigger('submit')
      await flushPromises()
      return allPowers(family.state)
    },
  }
}

test('a real-life Power has the "On the quest board" select, which is saved as `boardEffect`', async () => {
  const { page, label, box, options, saved } = anEditor()
  expect(options('On the quest board')).toEqual(['None', 'Snooze', 'Extra Time', 'Quiet Day', 'Trusted Hour'])
  expect(label('In battle')).toBeUndefined()
  await box('Name').setValue('Later')
  await box('On the quest board').setValue('extra-time')
  expect(page.text()).toContain('adds 24 hours to one open quest’s deadline')
  expect(await saved()).toMatchObject([
    {
      name: 'Later',
      realm: 'life',
      boardEffect: 'extra-time',
      battleEffect: null,
      heroIds: ['ada', 'ben', 'cy'],
    },
  ])
})

test('an in-game Power has the "In battle" select instead, and only it can be per fight', async () => {
  const { label, box, options, choose, saved } = anEditor({ boardEffect: 'snooze' })
  expect(box('On the quest board').element.value).toBe('snooze')
  expect(options('Frequency')).toEqual(['Daily', 'Weekly', 'Monthly', 'Once'])
  await choose('In-game')
  expect(label('On the quest board')).toBeUndefined()
  expect(options('In battle')).toHaveLength(11)
  expect(options('In battle')).toContain('Refills the clock to full')
  await box('In battle').setValue('gust')
  await box('Frequency').setValue('fight')
  await choose('Real-life')
  expect(box('Frequency').element.value).toBe('daily')
  await choose('In-game')
  expect(await saved()).toMatchObject([{ battleEffect: 'gust', boardEffect: 'none', frequency: 'fight' }])
})

test('it says why a hero could not cast it, and turns Trusted Hour on in one tap', async () => {
  const { page, family, box } = anEditor({ heroIds: ['ada', 'ben'], mp: 20, needsAp: { ap: 300, days: 7 } })
  await box('On the quest board').setValue('trusted-hour')
  expect(page.findAll('[role="status"] p').map((each) => each.text())).toEqual([
    'Trusted Hour is off in your family’s settings, so nobody can cast this.',
    'Ada and Ben hold 10 MP at most, which is too little until level 6.',
    'Quests offer Ada and Ben 0 AP each in the next 7 days, and this needs 300.',
  ])
  await page.get('[role="status"] button').trigger('click')
  expect(family.state.family.get('family')?.trustedHour).toBe(true)
})

test('bad input is named, stays as it was typed, and saves nothing', async () => {
  const { page, box, saved } = anEditor()
  await box('MP cost').setValue('lots')
  expect(await saved()).toEqual([])
  expect(page.findAll('[role="alert"]').map((each) => each.text())).toEqual([
    'Name is empty. Please fill it in.',
    'MP cost must be a whole number from 0 to 999.',
  ])
  expect(box('MP cost').element.value).toBe('lots')
})
