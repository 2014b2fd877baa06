// @vitest-environment jsdom
import { flushPromises, mount } from '@vue/test-utils'
import { expect, test, vi } from 'vitest'
import type { Face } from '@/model/art'
import { drawFace } from '@/platform/faces'
import { loadDrawFace } from '@/stores/faces'
import FaceEditor from './FaceEditor.vue'

vi.mock('@/stores/faces', { spy: true })

async function anEditor(props: { modelValue?: Face; startAt?: number } = {}) {
  const saved: (Face | undefined)[] = []
  const editor = mount(FaceEditor, { props: { ...props, 'onUpdate:modelValue': (face) => saved.push(face) } })
  await vi.dynamicImportSettled()
  await flushPromises()
  return { editor, saved }
}

test('an empty model is given the starter asked for, counting round', async () => {
  const { saved } = await anEditor({ startAt: 15 })
  expect(saved.map((face) => face?.parts.hair)).toEqual(['braids'])
})

test('a face is left alone until a swatch is chosen, and then only that part changes', async () => {
  const { editor, saved } = await anEditor({ modelValue: drawFace({ hair: 'afro' }) })
  expect(saved).toEqual([])
  await editor.get('[aria-label="Darkest brown"]').setValue()
  expect(saved[0]?.parts).toMatchObject({ skin: '4c2c1b', hair: 'afro' })
})

test('every part has one chosen swatch, and no two swatches share a name', async () => {
  const { editor } = await anEditor({ modelValue: drawFace({}) })
  expect(editor.findAll('[role="tab"]')).toHaveLength(8)
  for (const tab of editor.findAll('[role="tab"]')) {
    await tab.trigger('click')
    const radios = editor.findAll('input')
    expect(radios.filter((radio) => radio.element.checked)).toHaveLength(1)
    expect(new Set(radios.map((radio) => radio.attributes('aria-label'))).size).toBe(radios.length)
  }
})

test('the editor says so when the drawings can’t be loaded', async () => {
  vi.mocked(loadDrawFace).mockRejectedValueOnce(new Error('Offline'))
  const { editor } = await anEditor()
  expect(editor.get('[role="alert"]').text()).toContain('didn’t load')
})
