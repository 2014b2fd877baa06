import { readFileSync } from 'node:fs'
import { openDB } from 'idb'
import { freshBrowser } from './browser'
import { Tab } from './tab'

const SAVED_AT = '2026-12-10 18:00'

/** The files of one fixture, and a way to put them into a fresh browser. */
export function savedIn(folder: string) {
  const fixture = (name: string) => readFileSync(new URL(`../../fixtures/${folder}/${name}`, import.meta.url))

  /** The names and the layout are written out, since they are part of the format. */
  async function installSave({ record = true, snapshot = true } = {}): Promise<Tab> {
    freshBrowser()
    if (snapshot) localStorage.setItem('chorebound.family.snapshot', fixture('snapshot.json').toString())
    if (record) {
      const { head, updates } = JSON.parse(fixture('indexeddb.json').toString())
      const database = await openDB('chorebound-family', 1, {
        upgrade(created) {
          created.createObjectStore('updates', { keyPath: ['doc', 'seq'] }).createIndex('seq', 'seq')
          created.createObjectStore('meta').put(head, 'head')
        },
      })
      for (const update of updates) {
        await database.put('updates', { ...update, data: new Uint8Array(Buffer.from(update.data, 'base64')) })
      }
      database.close()
    }
    return new Tab().goTo(SAVED_AT)
  }

  return { fixture, installSave }
}
