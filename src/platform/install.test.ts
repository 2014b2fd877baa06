// @vitest-environment jsdom
import { afterEach, expect, test, vi } from 'vitest'
import { catchInstallPrompt, installState, onInstallChange, promptInstall } from './install'

afterEach(() => void vi.unstubAllGlobals())

test.each([
  ['Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X)', 5, true],
  ['Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)', 5, true],
  ['Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)', 0, false],
  ['Mozilla/5.0 (Linux; Android 14)', 5, false],
])('%s with %i touch points is an iPhone or iPad: %s', (userAgent, maxTouchPoints, expected) => {
  vi.stubGlobal('navigator', { userAgent, maxTouchPoints })
  expect(installState().appleMobile).toBe(expected)
})

test('the app is installed when it has a window of its own', () => {
  expect(installState().installed).toBe(false)
  vi.stubGlobal('matchMedia', (query: string) => ({ matches: query === '(display-mode: standalone)' }))
  expect(installState().installed).toBe(true)
})

test("the browser's offer is kept for later, and works once", async () => {
  const canPrompt: boolean[] = []
  catchInstallPrompt()
  onInstallChange((state) => canPrompt.push(state.canPrompt))
  const offer = Object.assign(new Event('beforeinstallprompt', { cancelable: true }), {
    prompt: vi.fn(async () => {}),
    userChoice: Promise.resolve({ outcome: 'accepted' }),
  })
  window.dispatchEvent(offer)
  expect(offer.defaultPrevented).toBe(true)
  expect([await promptInstall(), await promptInstall()]).toEqual(['accepted', 'unavailable'])
  expect(offer.prompt).toHaveBeenCalledOnce()
  expect(canPrompt).toEqual([true, false])
})
