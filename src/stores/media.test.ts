// @vitest-environment jsdom
import 'fake-indexeddb/auto'
import { IDBFactory } from 'fake-indexeddb'
import { createPinia, setActivePinia } from 'pinia'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { aFamilyPlan, aQuest, PIN } from '@tests/support/builders'
import { GM_RIGHTS } from '@/model/rights'
import { NOT_YET } from '@/model/syncStatus'
import { saveFile } from '@/platform/files'
import { saveQuest } from '@/services/gm/compendium'
import { foundFamily } from '@/services/setup/foundFamily'
import { markOf, withFiles } from '@/services/syncMark'
import { type Backup, useBackupStore } from './backup'
import { useFamilyStore } from './family'
import { useGmStore } from './gm'
import { useMediaStore } from './media'
import { usePairingStore } from './pairing'

vi.mock('@/platform/files', () => ({ saveFile: vi.fn(async () => true) }))

const BYTES = Uint8Array.from({ length: 20_000 }, (_, at) => [0xff, 0xd8, 0xff][at] ?? at % 256)
const JPEG = new Blob([BYTES], { type: 'image/jpeg' })

let family: ReturnType<typeof useFamilyStore>
let media: ReturnType<typeof useMediaStore>

const bytesOf = async (id: string) => {
  const blob = await media.load(id)
  return blob && new Uint8Array(await blob.arrayBuffer())
}

async function addPicture(): Promise<string> {
  const id = await media.add(JPEG, 'family')
  await family.act(saveQuest, { plan: aQuest({ picture: `photo:${id}` }) })
  return id
}

async function backUp(withPhotos: boolean): Promise<Blob> {
  await useGmStore().unlock(PIN)
  expect(await useBackupStore().download(withPhotos)).toMatchObject({ missing: 0 })
  return vi.mocked(saveFile).mock.lastCall![1] as Blob
}

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.parse('2027-01-04T10:00:00Z') })
  vi.stubGlobal('indexedDB', new IDBFactory())
  localStorage.clear()
  setActivePinia(createPinia())
  family = useFamilyStore()
  await family.act(foundFamily, aFamilyPlan())
  media = useMediaStore()
})

afterEach(async () => {
  media.$dispose()
  await family.withVault((vault) => vault.close())
  vi.unstubAllGlobals()
})

it('a backup whose share sheet was dismissed does not count as made', async () => {
  await useGmStore().unlock(PIN)
  vi.mocked(saveFile).mockResolvedValueOnce(false)
  expect(await useBackupStore().download()).toBeNull()
  expect(useBackupStore().lastBackupAt).toBeNull()
})

describe('a file', () => {
  it('is refused unless a server would take it', async () => {
    await expect(media.add(new Blob(['<svg/>'], { type: 'image/jpeg' }), 'family')).rejects.toThrow()
    const huge = new Blob([BYTES, new Uint8Array(5 * 1024 * 1024)], { type: 'image/jpeg' })
    await expect(media.add(huge, 'family')).rejects.toThrow()
  })

  it('is not in the demo', async () => {
    const id = await addPicture()
    await family.enter('demo')
    expect(await bytesOf(id)).toBeUndefined()
    await family.enter('family')
    expect(await bytesOf(id)).toEqual(BYTES)
  })

  it('is deleted on the day that its time is up', async () => {
    const [picture, photo] = [await addPicture(), await media.add(JPEG, { heroId: 'ada' })]
    vi.setSystemTime('2027-02-04T10:00:00Z')
    family.tick()
    await vi.waitFor(async () => expect(await bytesOf(photo)).toBeUndefined())
    expect(await bytesOf(picture)).toEqual(BYTES)
  })

  it('is sent after its rows once the device is paired, and the mark waits for it', async () => {
    const answers = [503, 204]
    const fetch = vi.fn(async () => new Response(null, { status: answers.shift() }))
    vi.stubGlobal('fetch', fetch)
    const mark = () => markOf(withFiles({ ...NOT_YET, phase: 'synced' }, media.status))
    await addPicture()
    usePairingStore().set({ ...GM_RIGHTS, server: '/', familyId: 'f', deviceId: 'd', token: 't' })
    await vi.waitFor(() => expect(media.status?.unsent).toBe(1))
    expect([mark(), fetch.mock.calls.length]).toEqual(['waiting', 0])
    media.areRowsSynced = true
    await vi.waitFor(() => expect(mark()).toBe('synced'), { timeout: 10_000 })
    expect(fetch).toHaveBeenCalledTimes(2)
  })
})

describe('a backup', () => {
  it.each([true, false])('brings files back only if it was made with them: %s', async (withPhotos) => {
    const id = await addPicture()
    const file = await backUp(withPhotos)
    await family.withVault((vault) => vault.destroy())
    await family.enter('family')
    expect(await bytesOf(id)).toBeUndefined()
    const backups = useBackupStore()
    expect(await backups.restore((await backups.inspect(file)) as Backup)).toBe(true)
    expect(await bytesOf(id)).toEqual(withPhotos ? BYTES : undefined)
  })

  it('is refused if a file in it is damaged', async () => {
    await addPicture()
    const text = await (await backUp(true)).text()
    for (const start of ['"base64":"AAAA', '"base64":"*']) {
      expect(await useBackupStore().inspect(new Blob([text.replace('"base64":"', start)]))).toBe('damaged')
    }
  })
})
