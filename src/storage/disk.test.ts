import 'fake-indexeddb/auto'
import { expect, test, vi } from 'vitest'
import { Disk } from './disk'

const head = { generation: 'g', previous: null, writer: { clientId: 1, month: '2026-10' } }
const batch = { head, updates: [{ doc: 'g/family', data: Uint8Array.of(1) }] }

test('a connection that the browser closed without a word is opened again, and a write lands once', async () => {
  const transactions = vi.spyOn(IDBDatabase.prototype, 'transaction')
  const closeSilently = () => transactions.mock.contexts.at(-1).close()
  const disk = new Disk('silently-closed')
  const first = await disk.write(undefined, batch)

  closeSilently()
  expect(await disk.write(first, batch)).toMatchObject({ seq: 2 })
  closeSilently()
  expect((await disk.since(1)).updates).toHaveLength(1)
  closeSilently()
  const [updates, last, waiting] = await Promise.all([disk.read('g/'), disk.head(), disk.countWaiting()])
  expect([updates.length, last.seq, waiting]).toEqual([2, 2, 0])
})
