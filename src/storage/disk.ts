import { type DBSchema, deleteDB, type IDBPDatabase, openDB } from 'idb'
import { type Batch, checksumOf, type Head, isSameHead, type Log, type Outgoing, type Update } from './log'

/** An action that the server has not yet saved. */
export interface Waiting extends Outgoing {
  seq: number
  generation: string
}

interface Layout extends DBSchema {
  updates: { key: [string, number]; value: Update; indexes: { seq: number } }
  meta: { key: 'head'; value: Head }
  outbox: { key: number; value: Waiting }
}

const LAST = '\uffff'
const docsBetween = (first: string, last: string): IDBKeyRange => IDBKeyRange.bound([first], [last + LAST])

/** One IndexedDB database of Yjs updates, keyed by document. It knows nothing of what they hold. */
export class Disk implements Log {
  private connection: Promise<IDBPDatabase<Layout>> | null = null

  constructor(readonly name: string) {}

  /** Opened on demand, and again after the browser has closed it, as Safari does to pages in the background. */
  private open(): Promise<IDBPDatabase<Layout>> {
    this.connection ??= openDB<Layout>(this.name, 2, {
      upgrade(database, version) {
        if (version < 1) {
          database.createObjectStore('updates', { keyPath: ['doc', 'seq'] }).createIndex('seq', 'seq')
          database.createObjectStore('meta')
        }
        database.createObjectStore('outbox', { keyPath: 'seq' })
      },
      blocking: () => this.close(),
      terminated: () => this.close(),
    }).catch((error: unknown) => {
      this.connection = null
      throw error
    })
    return this.connection
  }

  /** Safari can close a connection without saying so. Nothing then starts on it, so it is safe to start again. */
  private async start<Result>(
    work: (database: IDBPDatabase<Layout>) => Result | Promise<Result>,
  ): Promise<Result> {
    const connection = this.open()
    try {
      return await work(await connection)
    } catch (error) {
      if (!isClosed(error)) throw error
      if (this.connection === connection) this.close()
      return work(await this.open())
    }
  }

  close(): void {
    void this.connection?.then((database) => database.close()).catch(() => {})
    this.connection = null
  }

  async head(): Promise<Head | undefined> {
    const head = await this.start((database) => database.get('meta', 'head'))
    return isHead(head) ? head : undefined
  }

  async read(first: string, last: string = first): Promise<Update[]> {
    const range = docsBetween(first, last)
    const all = this.start((database) => database.getAll('updates', range))
    return all.catch(async (error: unknown) => {
      if (!isGone(error)) throw error
      const database = await this.open()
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
    const transaction = await this.start((database) => database.transaction(['meta', 'updates']))
    const [head, updates] = await Promise.all([
      transaction.objectStore('meta').get('head'),
      transaction.objectStore('updates').index('seq').getAll(IDBKeyRange.lowerBound(seq, true)),
    ])
    return { head: isHead(head) ? head : undefined, updates }
  }

  async newest(): Promise<Pick<Update, 'doc' | 'seq'> | undefined> {
    const index = await this.start((database) => database.transaction('updates').store.index('seq'))
    const key = (await index.openKeyCursor(null, 'prev'))?.primaryKey
    return key && { doc: key[0], seq: key[1] }
  }

  async write(expected: Head | undefined, batch: Batch, firstSeq = 1): Promise<Head | null> {
    const transaction = await this.start((database) =>
      database.transaction(['meta', 'updates', 'outbox'], 'readwrite', { durability: 'strict' }),
    )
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
      const outbox = transaction.objectStore('outbox')
      if (batch.emptyOutbox) requests.push(outbox.clear())
      if (head.link && batch.outgoing) {
        requests.push(outbox.put({ ...batch.outgoing, seq: head.seq, generation: head.generation }))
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

  async countUpdates(doc: string): Promise<number> {
    return this.start((database) => database.count('updates', IDBKeyRange.bound([doc], [doc, Infinity])))
  }

  /** Oldest first. */
  async waiting(): Promise<Waiting[]> {
    return this.start((database) => database.getAll('outbox'))
  }

  async countWaiting(): Promise<number> {
    return this.start((database) => database.count('outbox'))
  }

  async removeWaiting(seqs: number[]): Promise<void> {
    const { store, done } = await this.start((database) => database.transaction('outbox', 'readwrite'))
    await Promise.all([done, ...seqs.map((seq) => store.delete(seq))])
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

const isClosed = (error: unknown): boolean =>
  error instanceof DOMException && error.name === 'InvalidStateError'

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
