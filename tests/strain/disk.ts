import { equal, ok } from 'node:assert'
import { ERRANDS, PARTS } from './parts'
import { QUOTA, type Rig, type Strain } from './Rig'

/** Chromium remembers how much room there was, until a write needs more than that. */
const overflow = ({ page }: Rig) =>
  page.evaluate(async (bytes) => {
    const opening = indexedDB.open('chorebound-family')
    await new Promise((resolve) => (opening.onsuccess = resolve))
    const transaction = opening.result.transaction('meta', 'readwrite')
    transaction.objectStore('meta').put(new Blob([new Uint8Array(bytes)]), 'ballast')
    await new Promise((resolve) => (transaction.onabort = transaction.oncomplete = resolve))
    opening.result.close()
    return transaction.error?.name
  }, QUOTA + 1)

const fillLocalStorage = ({ page }: Rig) =>
  page.evaluate(() => {
    for (let size = 2 ** 22, index = 0; size >= 1; index++) {
      try {
        localStorage.setItem(`ballast${index}`, 'x'.repeat(size))
      } catch {
        size /= 2
      }
    }
  })

const emptyLocalStorage = ({ page }: Rig) =>
  page.evaluate(() => {
    for (const key of Object.keys(localStorage)) if (key.startsWith('ballast')) localStorage.removeItem(key)
  })

/** Fills the disk `count` times, each in the middle of another part's play, and frees it again. */
export const disk: Strain = async (rig, count) => {
  const { dice, promises } = rig
  const parts = [...ERRANDS, PARTS.temples, PARTS.depths, PARTS.vale, PARTS.creator, PARTS.gm]
  for (let round = 0; round < count; round++) {
    if (round % parts.length === 0) await rig.newDevice()
    const part = parts[round % parts.length]!
    await rig.play(part, dice.whole(1, rig.setting.playTaps))

    rig.expected = ['disk-full']
    await rig.setQuota(1)
    equal(await overflow(rig), 'QuotaExceededError')
    if (dice.chance(50)) await fillLocalStorage(rig)
    if (dice.chance(30)) await rig.open()
    await rig.play(part, rig.setting.playTaps)
    await rig.audit()

    await rig.setQuota(QUOTA)
    await emptyLocalStorage(rig)
    await rig.visit('/heroes')
    await rig.audit()
    rig.expected = []
    await rig.play(part, rig.setting.playTaps)
    await rig.open()
    await rig.audit()
  }
  ok(count < ERRANDS.length || promises.unsaved > 0, 'No action met the full disk')
  return `${count} full disks; ${promises.unsaved} actions refused, ${promises.confirmed} confirmed and kept`
}
