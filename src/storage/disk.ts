import { type DBSchema, deleteDB, type IDBPDatabase, openDB } from 'idb'
import type { Instant, Month } from '@/model/terms'

/** Names the generation that is in use. It is written in the same transaction as every update. */
export interface Head {
  generation: string
  /** The generation that a restore replaced, kept so that the restore can be undone. */
  previous: { generation: string; replacedAt: Instant } | null
  /** Counts the transactions so far. */
  seq: number
  writer: { clientId: number; month: Month }
}

export interface Update {
  /** The generation, a slash, and the document's name. */
  doc: string
  seq: number
  data: Uint8Array
  check: number
}

export interface Batch {
  head: Omit<Head, 'seq'>
  /** With `whole`, the update holds all of its document and takes the place of the earlier ones. */
  updates: { doc: string; data: Uint8Array; whole?: boolean }[]
  /** Removes every document whose name starts with one of these. */
  discard?: string[]
  /** Removes every generation but the head's. */
  discardOthers?: boolean
}

interface Layout extends DBSchema {
  updates: { key: [string, number]; value: Update; indexes: { seq: number } }
  meta: { key: 'head'; value: Head }
}

/** Adler-32. Yjs can decode damaged bytes without complaint, so each update carries a checksum. */
export function checksumOf(data: Uint8Array): number {
  let low = 1
  let high = 0
  for (let start = 0; start < data.length; start += 2048) {
    const end = Math.min(start + 2048, data.length)
    for (let index = start; index < end; index++) high += low += data[index] ?? 0
    low %= 65521
    high %= 65521
  }
  return high * 65536 + low
}

export const isIntact = ({ data, check }: Update): boolean =>
  ArrayBuffer.isView(data) && checksumOf(data) === check

export const isSameHead = (one: Head | undefined, other: Head | undefined): boolean =>
  one?.generation === other?.generation && one?.seq === other?.seq

const LAST = '\uffff'
const docsBetween = (first: string, last: string): IDBKeyRange => IDBKeyRange.bound([first], [last + LAST])

/** One IndexedDB database of Yjs updates, keyed by document. It knows nothing of what they hold. */
export class Disk {
  private connection: Promise<IDBPDatabase<Layout>> | null = null

  constructor(readonly name: string) {}

  /** Opened on demand, and again after the browser has closed it, as Safari does to pages in the background. */
  private open(): Promise<IDBPDatabase<Layout>> {
    this.connection ??= openDB<Layout>(this.name, 1, {
      upgrade(database) {
        database.createObjectStore('updates', { keyPath: ['doc', 'seq'] }).createIndex('seq', 'seq')
        database.createObjectStore('meta')
      },
      blocking: () => this.close(),
      terminated: () => this.close(),
    }).catch((error: unknown) => {
      this.connection = null
      throw error
    })
    return this.connection
  }

  close(): void {
    void this.connection?.then((database) => database.close()).catch(() => {})
    this.connection = null
  }

  async head(): Promise<Head | undefined> {
    const head = await (await this.open()).get('meta', 'head')
    return isHead(head) ? head : undefined
  }

  /** The updates of every document whose name starts with `first`, with `last`, or lies between. */
  async read(first: string, last: string = first): Promise<Update[]> {
    const database = await this.open()
    const range = docsBetween(first, last)
    return database.getAll('updates', range).catch(async (error: unknown) => {
      if (!isGone(error)) throw error
      const keys = await database.getAllKeys('updates', range)
      const each = keys.map(([doc, seq]) =>
        database.get('updates', [doc, seq]).catch((cause: unknown): Update => {
          if (!isGone(cause)) throw cause
          return { doc, seq, data: new Uint8Array(), check: -1 }
        }),
      )
      return (await Promise.all(each)).filter((update) => update !== undefined)
    })
  }

  async since(seq: number): Promise<{ head: Head | undefined; updates: Update[] }> {
    const transaction = (await this.open()).transaction(['meta', 'updates'])
    const [head, updates] = await Promise.all([
      transaction.objectStore('meta').get('head'),
      transaction.objectStore('updates').index('seq').getAll(IDBKeyRange.lowerBound(seq, true)),
    ])
    return { head: isHead(head) ? head : undefined, updates }
  }

  /** The last update that was written, for when the head is lost. */
  async newest(): Promise<Pick<Update, 'doc' | 'seq'> | undefined> {
    const index = (await this.open()).transaction('updates').store.index('seq')
    const key = (await index.openKeyCursor(null, 'prev'))?.primaryKey
    return key && { doc: key[0], seq: key[1] }
  }

  /**
   * Writes all of a batch or none, and resolves once it is on disk. It gives null, and writes nothing,
   * when the head is no longer `expected`: so no tab can act on a state that another has changed.
   */
  async write(expected: Head | undefined, batch: Batch, firstSeq = 1): Promise<Head | null> {
    const transaction = (await this.open()).transaction(['meta', 'updates'], 'readwrite', {
      durability: 'strict',
    })
    const [meta, updates] = [transaction.objectStore('meta'), transaction.objectStore('updates')]
    const requests: Promise<unknown>[] = [transaction.done]
    try {
      const found = await meta.get('head')
      if (!isSameHead(isHead(found) ? found : undefined, expected)) return null
      const head = { ...batch.head, seq: expected ? expected.seq + 1 : firstSeq }
      for (const range of discardedBy(batch)) requests.push(updates.delete(range))
      for (const { doc, data, whole } of batch.updates) {
        if (whole) requests.push(updates.delete(IDBKeyRange.bound([doc], [doc, Infinity])))
        requests.push(updates.put({ doc, seq: head.seq, data, check: checksumOf(data) }))
      }
      requests.push(meta.put(head, 'head'))
      await Promise.all(requests)
      return head
    } catch (error) {
      // A request that throws at once leaves the transaction alive, and it would commit the rest.
      abortQuietly(transaction)
      await Promise.allSettled(requests)
      this.close()
      throw transaction.error ?? error
    }
  }

  async destroy(): Promise<void> {
    this.close()
    await deleteDB(this.name)
  }
}

function discardedBy({ head, discard = [], discardOthers }: Batch): IDBKeyRange[] {
  const own = `${head.generation}/`
  const others = discardOthers ? [IDBKeyRange.upperBound([own]), IDBKeyRange.lowerBound([own + LAST])] : []
  return [...discard.map((start) => docsBetween(start, start)), ...others]
}

/** Chromium keeps a large value in a file of its own, and says this when the file is missing. */
const isGone = (error: unknown): boolean => error instanceof DOMException && error.name === 'NotReadableError'

function isHead(head: Head | undefined): head is Head {
  return typeof head?.generation === 'string' && Number.isInteger(head.seq) && Boolean(head.writer)
}

function abortQuietly(transaction: { abort(): void }): void {
  try {
    transaction.abort()
  } catch {
    // It had already ended.
  }
}
