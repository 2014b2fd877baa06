import 'fake-indexeddb/auto'
import { IDBFactory } from 'fake-indexeddb'
import { vi } from 'vitest'
import { memoryStorage } from './memoryStorage'

/** Gives the test an empty IndexedDB and `localStorage`, as on a device that never ran the app. */
export function freshBrowser(): void {
  vi.stubGlobal('indexedDB', new IDBFactory())
  vi.stubGlobal('localStorage', memoryStorage())
}
