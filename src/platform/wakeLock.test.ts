// @vitest-environment jsdom
import { flushPromises } from '@vue/test-utils'
import { afterEach, expect, test, vi } from 'vitest'
import { keepAwake } from './wakeLock'

afterEach(() => void vi.unstubAllGlobals())

function aScreen() {
  const held = new Set<object>()
  async function request() {
    const lock = { release: async () => void held.delete(lock) }
    held.add(lock)
    return lock
  }
  async function turn(state: DocumentVisibilityState) {
    vi.spyOn(document, 'visibilityState', 'get').mockReturnValue(state)
    if (state === 'hidden') held.clear()
    document.dispatchEvent(new Event('visibilitychange'))
    await flushPromises()
    return held.size
  }
  vi.stubGlobal('navigator', { wakeLock: { request } })
  return { held, turn }
}

test('the lock is taken again when the page comes back, but not once it is let go', async () => {
  const { held, turn } = aScreen()
  const stop = keepAwake()
  expect([held.size, await turn('hidden'), await turn('visible')]).toEqual([1, 0, 1])
  stop()
  expect([held.size, await turn('hidden'), await turn('visible')]).toEqual([0, 0, 0])
})

test('a lock that is granted after it was let go is released', async () => {
  const { held } = aScreen()
  keepAwake()()
  await flushPromises()
  expect(held.size).toBe(0)
})

test.each([
  ['has no wake lock', {}],
  ['refuses', { wakeLock: { request: () => Promise.reject(new Error('Saving power')) } }],
])('a browser that %s does no harm', async (_name, navigator) => {
  vi.stubGlobal('navigator', navigator)
  expect(() => keepAwake()()).not.toThrow()
  await flushPromises()
})
