import { afterEach, expect, test, vi } from 'vitest'
import { readPersistence, requestPersistence } from './persistence'

afterEach(() => void vi.unstubAllGlobals())

test('storage is best-effort until the browser grants the request', async () => {
  let granted = false
  vi.stubGlobal('navigator', {
    storage: { persisted: async () => granted, persist: async () => (granted = true) },
  })
  expect(await readPersistence()).toBe('best-effort')
  expect(await requestPersistence()).toBe('persistent')
  expect(await readPersistence()).toBe('persistent')
})

test('over plain HTTP there is nothing to ask', async () => {
  vi.stubGlobal('navigator', {})
  expect([await readPersistence(), await requestPersistence()]).toEqual(['unsupported', 'unsupported'])
})
