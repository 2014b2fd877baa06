// @vitest-environment jsdom
import { expect, test, vi } from 'vitest'
import './player'

const audioContext = vi.hoisted(() => ({ state: 'running', resume: vi.fn(async () => {}) }))
vi.mock('zzfx', () => ({ ZZFX: { audioContext } }))

test('a tap wakes audio that Safari has interrupted, before any sound is asked for', () => {
  document.body.click()
  expect(audioContext.resume).not.toHaveBeenCalled()
  audioContext.state = 'interrupted'
  document.body.click()
  expect(audioContext.resume).toHaveBeenCalledOnce()
})
