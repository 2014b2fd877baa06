// @vitest-environment jsdom
import 'fake-indexeddb/auto'
import { flushPromises } from '@vue/test-utils'
import { IDBFactory } from 'fake-indexeddb'
import { createPinia, setActivePinia } from 'pinia'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { aFamilyPlan, PHRASE, PIN } from '@tests/support/builders'
import { GM_RIGHTS, type Pairing, type Rights } from '@/model/rights'
import { NOT_YET } from '@/model/syncStatus'
import { changeSettings } from '@/services/gm/settings'
import { markNewsSeen } from '@/services/hero/news'
import { done, drop } from '@/services/outcome'
import { foundFamily } from '@/services/setup/foundFamily'
import { type Backup, useBackupStore } from './backup'
import { watchClock } from './clockWatch'
import { useDeviceStore } from './device'
import { useFamilyStore } from './family'
import { useGmStore } from './gm'
import { useLaunchStore } from './launch'
import { usePairingStore } from './pairing'

const NOW = Date.parse('2027-01-04T10:00:00Z')
const ADAS: Rights = { role: 'hero', heroes: ['ada'] }

const paired = (rights: Rights): Pairing => ({
  ...rights,
  server: '/',
  familyId: 'f',
  deviceId: 'd',
  token: 't',
})
const pair = (rights: Rights) => usePairingStore().set(paired(rights))

let family: ReturnType<typeof useFamilyStore>
let gm: ReturnType<typeof useGmStore>

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: NOW })
  vi.stubGlobal('indexedDB', new IDBFactory())
  localStorage.clear()
  setActivePinia(createPinia())
  family = useFamilyStore()
  gm = useGmStore()
  await family.act(foundFamily, aFamilyPlan())
})

afterEach(() => family.withVault((vault) => vault.close()))

it('a device that was revoked knows so from its launch, but not once it has joined again', () => {
  pair(ADAS)
  const troubleAfter = (revokedAs: string) => {
    useDeviceStore().note({ revokedAs })
    return usePairingStore(createPinia()).status.trouble
  }
  expect([troubleAfter('d'), troubleAfter('an earlier id')]).toEqual(['unauthorized', null])
})

describe('a device that becomes a hero’s own', () => {
  it('locks at once, though it was told to stay unlocked, and is still locked if it changes back', async () => {
    await gm.unlock(PIN)
    gm.stayUnlocked(true)
    pair(ADAS)
    expect(await gm.act(changeSettings, { name: 'Mine' })).toMatchObject({ refusal: { code: 'locked' } })
    pair(GM_RIGHTS)
    expect(gm.isAllowed()).toBe(false)
  })

  it('opens to no PIN, phrase or note', async () => {
    pair(ADAS)
    useDeviceStore().note({ stayUnlocked: true })
    expect([await gm.unlock(PIN), await gm.recover(PHRASE, '1111'), gm.isAllowed()]).toEqual([
      false,
      null,
      false,
    ])
  })

  it('doesn’t take its lack of secrets for damage, even before `localStorage` knows its role', async () => {
    await family.act((state) => done([...state.secret.values()].map((row) => drop(row))), null)
    expect(gm.hasNoSecrets).toBe(true)
    family.linkedPairing = paired(ADAS)
    expect([gm.hasNoSecrets, await gm.recover('', '1111')]).toEqual([false, null])
  })

  it.each([
    ['ada', 'ada'],
    ['ben', ''],
  ])('launched at the portal of %s, first draws the board of "%s"', async (heroId, drawn) => {
    pair(ADAS)
    vi.spyOn(family, 'start').mockResolvedValue()
    await useLaunchStore().begin(`/hero/${heroId}/portal`)
    expect(useLaunchStore().heroId).toBe(drawn)
  })
})

describe('a hero device whose date has come back from next year', () => {
  async function comeBack(serverTime: number) {
    vi.setSystemTime(Date.parse('2028-01-04T10:00:00Z'))
    await family.act(markNewsSeen, { heroId: 'ada', ids: [], level: null })
    await flushPromises()
    vi.setSystemTime(NOW)
    family.tick()
    pair(ADAS)
    usePairingStore().status = { ...NOT_YET, phase: 'synced' }
    watchClock(async () => serverTime)
    await flushPromises()
    await family.withVault((vault) => vault.refresh())
    await vi.dynamicImportSettled()
    await family.untilSaved()
  }

  it('trusts it again once the server agrees', async () => {
    await comeBack(NOW + 60_000)
    await vi.waitFor(() => expect(family.state.seen.get('ada')?.upTo).toBeLessThan(NOW + 60_000))
    expect(family.isClockBehind).toBe(false)
  })

  it('doesn’t while the server says that it is later', async () => {
    await comeBack(Date.parse('2027-01-05T10:00:00Z'))
    expect(family.isClockBehind).toBe(true)
  })
})

it('makes and restores no backup while history is on its way', async () => {
  const backups = useBackupStore()
  const documents = await family.withVault((vault) => vault.documents())
  const backup = { documents, files: [] as Backup['files'] } as Backup
  await gm.unlock(PIN)
  family.hasAllHistory = false
  expect([await backups.download(), await backups.restore(backup), await backups.undoRestore()]).toEqual([
    null,
    false,
    false,
  ])
  family.hasAllHistory = true
  expect(await backups.restore(backup)).toBe(true)
})

it('reminds of a backup only where there is no server, or one that the device is cut off from', () => {
  vi.setSystemTime(NOW + 2 * 86_400_000)
  family.tick()
  const backups = useBackupStore()
  const due = [backups.isReminderDue]
  pair(GM_RIGHTS)
  due.push(backups.isReminderDue)
  usePairingStore().status = { ...NOT_YET, trouble: 'unauthorized' }
  expect([...due, backups.isReminderDue]).toEqual([true, false, true])
})
