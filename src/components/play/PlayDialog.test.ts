// @vitest-environment jsdom
import { mount } from '@vue/test-utils'
import { expect, it, vi } from 'vitest'
import PlayDialog from './PlayDialog.vue'

const holds = vi.hoisted(() => ({ count: 0 }))
vi.mock('@/platform/updates', () => ({
  holdUpdates: () => ((holds.count += 1), () => (holds.count -= 1)),
}))
vi.mock('./SpeakButton.vue', () => ({ default: () => null }))

it('holds an update back for as long as it is open, so that no reload cuts a victory short', () => {
  const dialog = mount(PlayDialog, { props: { title: 'You won!' } })
  expect(holds.count).toBe(1)
  dialog.unmount()
  expect(holds.count).toBe(0)
})
