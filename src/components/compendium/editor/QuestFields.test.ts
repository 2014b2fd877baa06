// @vitest-environment jsdom
import { aQuest, type QuestWish } from '@tests/support/builders'
import { mountInFamily } from '@tests/support/compendium'
import { aFamily, found } from '@tests/support/family'
import { flushPromises } from '@vue/test-utils'
import { expect, test, vi } from 'vitest'
import { defineComponent, h } from 'vue'
import AppForm from '@/components/form/AppForm.vue'
import { allQuests } from '@/services/quests/catalog'
import { useQuestEditor } from './editorState'
import QuestFields from './QuestFields.vue'

vi.mock('@/components/ui/AppSheet.vue', () => ({ default: {} }))

/** The editor of a new quest, or of a saved one made to this wish. */
function anEditor(wish?: QuestWish) {
  const family = aFamily({ quests: wish ? [aQuest(wish)] : [] })
  const editor = defineComponent(() => {
    const { problems, save } = useQuestEditor(allQuests(family.state)[0], false)
    return () => h(AppForm, { problems: problems.value, onSubmit: save }, () => h(QuestFields))
  })
  const { page } = mountInFamily(editor, family)
  const labelled = (start: string) =>
    found(
      page.findAll('label').find((each) => each.text().startsWith(start)),
      start,
    )
  const box = (label: string) => page.get<HTMLInputElement>(`#${labelled(label).attributes('for')}`)
  return {
    page,
    family,
    box,
    tick: (label: string, isOn = true) => labelled(label).get('input').setValue(isOn),
    tap: (name: string) =>
      found(
        page.findAll('button').find((each) => (each.attributes('aria-label') ?? each.text()) === name),
        name,
      ).trigger('click'),
    problems: () => page.findAll('[role="alert"]').map((each) => each.text()),
    async save() {
      await page.trigger('submit')
      await flushPromises()
    },
  }
}

test('a title and Save make a daily quest for every hero, once however often Save is tapped', async () => {
  const { box, save, family } = anEditor()
  await box('Title').setValue('  Feed the cat ')
  await Promise.all([save(), save()])
  await save()
  expect(allQuests(family.state)).toMatchObject([
    { title: 'Feed the cat', picture: 'cat-face', heroIds: ['ada', 'ben', 'cy'] },
  ])
  expect(family.glance('cy')).toEqual(['Feed the cat: open'])
})

test('every fold with a problem opens, the first problem takes the focus, and the typing stays', async () => {
  const { page, box, save, problems } = anEditor({})
  await box('Gold').setValue('2.5')
  await box('Fight clock').setValue('0')
  await save()
  expect(problems()).toEqual([
    expect.stringMatching(/^Gold must be a whole number from 0 to 10,?000\.$/),
    'Fight clock (minutes) must be a whole number from 1 to 240.',
  ])
  expect(page.findAll('details[open] .label').map((each) => each.text())).toEqual(['Rewards', 'More'])
  expect(document.activeElement).toBe(box('Gold').element)
  expect(box('Gold').element.value).toBe('2.5')
})

test('a mended problem goes at once, and the next one does not take the focus', async () => {
  const { box, tick, save, problems } = anEditor({})
  await box('Title').setValue('')
  await tick('Ada', false)
  await save()
  await box('Title').setValue('D')
  await flushPromises()
  expect(problems()).toEqual(['Heroes: pick at least one.'])
  expect(document.activeElement).toBe(box('Title').element)
})

test('rewards follow the stars until they are typed over', async () => {
  const { page, box, tap } = anEditor()
  await page.get('[aria-label="5 stars"]').setValue(true)
  expect(box('XP').element.value).toBe('80')
  await box('XP').setValue('7')
  await page.get('[aria-label="1 star"]').setValue(true)
  expect(box('XP').element.value).toBe('7')
  await tap('Use the usual for 1 star')
  expect(box('XP').element.value).toBe('10')
})

test('the next days say whose turn it is, in the order that is set', async () => {
  const { page, tick, tap } = anEditor()
  await tick('Turns')
  await tap('Move Cy up')
  await tap('More: Every how many days')
  expect(page.findAll('[aria-label="Next days"] li').map((each) => each.text())).toEqual([
    'TodayAda',
    'Wed, Sep 16Cy',
    'Fri, Sep 18Ben',
    'Sun, Sep 20Ada',
    'Tue, Sep 22Cy',
  ])
})

test("steps keep their ids when moved, and a new one never takes a removed one's", async () => {
  const { box, tap, save, family } = anEditor({})
  await tap('Remove step 3')
  await tap('Move Step 2 up')
  await tap('Add a step')
  await box('Step 3').setValue('Dry')
  await save()
  expect(family.quest().chores.map(({ id }) => id)).toEqual(['step-2', 'step-1', 'step-4'])
})

test('there is no twenty-first step', async () => {
  const { page, box, tap } = anEditor()
  for (let count = 1; count < 20; count++) await tap('Add a step')
  await box('Step 20').trigger('keydown', { key: 'Enter' })
  expect(page.findAll('[data-step-title]')).toHaveLength(20)
  expect(page.text()).toContain('A quest can have 20 steps at most.')
})

test('saving an untouched quest makes no revision', async () => {
  const { save, family } = anEditor({})
  await save()
  expect(family.quest().number).toBe(1)
})
