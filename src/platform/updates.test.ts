// @vitest-environment jsdom
// Real service workers and several tabs are covered by tests/e2e/updates.spec.ts.
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { holdUpdates, watchForUpdates } from './updates'

beforeEach(() => {
  vi.useFakeTimers()
  vi.stubEnv('DEV', false)
})
afterEach(() => void vi.unstubAllGlobals())

test('over plain HTTP, with no service worker and no locks, every call is harmless', () => {
  vi.stubGlobal('navigator', {})
  expect(() => {
    watchForUpdates(() => {}).apply()
    holdUpdates()()
  }).not.toThrow()
})

test('a tab whose version is replaced in spite of its holds reloads only after the last one', () => {
  const reload = vi.fn()
  const serviceWorker = Object.assign(new EventTarget(), {
    controller: {},
    register: () => new Promise(() => {}),
  })
  vi.stubGlobal('navigator', { serviceWorker })
  vi.stubGlobal('location', { reload })
  watchForUpdates(() => {})
  const closeForm = holdUpdates()
  serviceWorker.dispatchEvent(new Event('controllerchange'))

  closeForm()
  const endFight = holdUpdates()
  closeForm()
  vi.advanceTimersByTime(1000)
  expect(reload).not.toHaveBeenCalled()
  endFight()
  vi.advanceTimersByTime(1000)
  expect(reload).toHaveBeenCalledOnce()
})

test('a worker that takes minutes to install hears from the page until it has', async () => {
  const installing = Object.assign(new EventTarget(), { state: 'installing', postMessage: vi.fn() })
  const register = async () => Object.assign(new EventTarget(), { installing })
  vi.stubGlobal('navigator', {
    serviceWorker: Object.assign(new EventTarget(), { controller: null, register }),
  })
  watchForUpdates(() => {})

  for (let halfMinute = 0; halfMinute < 6; halfMinute++) {
    await vi.advanceTimersByTimeAsync(30_000)
    expect(installing.postMessage).toHaveBeenCalled()
    installing.postMessage.mockClear()
  }
  installing.state = 'installed'
  await vi.advanceTimersByTimeAsync(60_000)
  expect(installing.postMessage).not.toHaveBeenCalled()
})
