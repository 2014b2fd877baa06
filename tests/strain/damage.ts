import { deepStrictEqual, ok } from 'node:assert'
import { ERRANDS } from './parts'
import type { Rig, Strain } from './Rig'

type Harm = (rig: Rig) => Promise<unknown>

const spoilLocal =
  (keys: string): Harm =>
  ({ page, dice }) =>
    page.evaluate(
      ({ keys, share, isCut }) => {
        const found = Object.keys(localStorage).filter((key) => new RegExp(keys).test(key))
        if (found.length === 0) throw new Error(`No key is like ${keys}`)
        for (const key of found) {
          const text = localStorage.getItem(key)!
          const at = Math.floor(text.length * share)
          localStorage.setItem(key, text.slice(0, at) + (isCut ? '' : `#${text.slice(at + 1)}`))
        }
      },
      { keys, share: dice.whole(0, 999) / 1000, isCut: dice.chance(50) },
    )

/** Flips a bit in some updates of the documents with such a name, or deletes them all. */
const spoilDocuments =
  (names: string): Harm =>
  ({ page, dice }) =>
    page.evaluate(
      async ({ names, share, how }) => {
        const opening = indexedDB.open('chorebound-family')
        await new Promise((resolve) => (opening.onsuccess = resolve))
        const transaction = opening.result.transaction('updates', 'readwrite')
        const store = transaction.objectStore('updates')
        const all = store.getAll()
        await new Promise((resolve) => (all.onsuccess = resolve))
        const found = all.result.filter(({ doc }) => new RegExp(names).test(doc))
        if (found.length === 0) throw new Error(`No document is like ${names}`)
        for (const update of how === 'flip one' ? [found[Math.floor(found.length * share)]] : found) {
          update.data[Math.floor(update.data.length * share)] ^= 1
          if (how === 'delete') store.delete([update.doc, update.seq])
          else store.put(update)
        }
        await new Promise((resolve) => (transaction.oncomplete = resolve))
        opening.result.close()
      },
      { names, share: dice.whole(0, 999) / 1000, how: dice.pick(['flip one', 'flip all', 'delete']) },
    )

const deleteRecord: Harm = ({ page }) =>
  page.evaluate(
    () =>
      new Promise(
        (resolve) => (indexedDB.deleteDatabase('chorebound-family').onsuccess = () => resolve(null)),
      ),
  )

const MENDED = ['repaired', 'rebuilt']

/** Each with what the app must say of it. */
const HARMS: [string, Harm, (string | null)[]][] = [
  ['a closed month', (rig) => spoilDocuments(`/month/2026-${rig.dice.pick(['09', '10'])}/`)(rig), MENDED],
  ['this month', spoilDocuments('/month/2026-11/'), MENDED],
  ['the live documents', spoilDocuments('/live/'), MENDED],
  ['a hero’s live document', spoilDocuments('/live/hero/ada'), MENDED],
  ['the snapshot', spoilLocal('snapshot$'), ['snapshot-damaged']],
  ['the whole record', deleteRecord, ['rebuilt']],
  ['the summaries', spoilDocuments('/summary/'), [null]],
  ['the device’s settings', spoilLocal('(device|notes|zone)$'), [null]],
]

/** Damages what a played family has saved, `count` times and each time in another place, and plays on. */
export const damage: Strain = async (rig, count) => {
  const { dice } = rig
  for (let round = 0; round < count; round++) {
    const [name, harm, told] = HARMS[round % HARMS.length]!
    await rig.newDevice()
    await rig.play(dice.pick(ERRANDS), rig.setting.playTaps)
    await rig.visit('/heroes')
    await rig.audit()
    const before = await rig.holdings()
    await rig.page.goto(`${rig.url}icons/favicon.png`)
    await harm(rig)

    await rig.open()
    // Reading all of history, as a backup does, finds damage in a closed month.
    await rig.page.evaluate(
      async () => void (await window.inside.family.withVault((each) => each.documents())),
    )
    const trouble = await rig.takeTrouble()
    ok(told.includes(trouble), `After damage to ${name}, the app says "${trouble}"`)
    deepStrictEqual({ [name]: await rig.holdings() }, { [name]: before })

    // A repair makes up balances for rows that are gone, so from then on the rows don't add up to them.
    const sums = !MENDED.includes(trouble ?? '')
    if (!sums) rig.promises.forget()
    await rig.play(dice.pick(ERRANDS), rig.setting.playTaps)
    await rig.visit('/heroes')
    await rig.audit({ sums })
    const played = await rig.holdings()
    await rig.open()
    await rig.audit({ sums })
    deepStrictEqual({ [name]: await rig.holdings() }, { [name]: played })
  }
  return `${count} damaged profiles, each with its balances kept; ${rig.taps} taps`
}
