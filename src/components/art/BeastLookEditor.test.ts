// @vitest-environment jsdom
import { mount } from '@vue/test-utils'
import { expect, test } from 'vitest'
import BeastLookEditor from './BeastLookEditor.vue'

const look = { body: 'dragon', colour: 'sun', horns: 'ears', eyes: 2, mood: 'grin', arms: true }
const anEditor = () => mount(BeastLookEditor, { props: { modelValue: look } })

test('choosing one part keeps the rest, even a part from a later version', async () => {
  const editor = anEditor()
  await editor.findAll('[role="tab"]')[3]?.trigger('click')
  await editor.get('[aria-label="Three eyes"]').setValue()
  expect(editor.emitted('update:modelValue')).toEqual([[{ ...look, eyes: 3 }]])
})

test('the arrow keys go round the parts, each with one swatch chosen', async () => {
  const editor = anEditor()
  const chosen = []
  for (let press = 0; press < 6; press++) {
    await editor.get('[aria-selected="true"]').trigger('keydown', { key: 'ArrowLeft' })
    chosen.push(editor.get('input:checked').attributes('aria-label'))
  }
  expect(chosen).toEqual(['With arms', 'Grinning', 'Two eyes', 'Long ears', 'Yellow', 'Furry'])
})

test('a tickled beast reacts, and its look stays the same', async () => {
  const editor = anEditor()
  await editor.get('[aria-label="Tickle the beast"]').trigger('click')
  expect(editor.get('.tickle [data-pose]').attributes('data-pose')).toBe('cheer')
  expect(editor.emitted('update:modelValue')).toBeUndefined()
  editor.unmount()
})
