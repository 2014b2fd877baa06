// @vitest-environment jsdom
import { createPinia, setActivePinia } from 'pinia'
import { beforeEach, expect, it, onTestFinished, vi } from 'vitest'
import { freshBrowser } from '@tests/storage/support/browser'
import { cutSnapshot, fillDisk, loseRecord, updatesOf } from '@tests/storage/support/damage'
import { aFamilyPlan } from '@tests/support/builders'
import { changeSettings } from '@/services/gm/settings'
import { foundFamily } from '@/services/setup/foundFamily'
import { useBackupStore } from './backup'
import { useFamilyStore } from './family'
import { useNoticeStore } from './notices'

async function launch() {
  setActivePinia(createPinia())
  const family = useFamilyStore()
  const quit = () => family.withVault((vault) => vault.close())
  onTestFinished(quit)
  await family.start()
  return { family, notices: useNoticeStore(), quit }
}

beforeEach(async () => {
  freshBrowser()
  vi.spyOn(console, 'warn').mockImplementation(() => {})
  const { family, quit } = await launch()
  await family.act(foundFamily, aFamilyPlan())
  await quit()
})

it('shows the snapshot before the record is open, and an early action waits for the record', async () => {
  const { family } = await launch()
  expect([family.family?.name, family.isOpen]).toEqual(['Test family', false])
  await family.act(changeSettings, { name: 'Early' })
  expect([family.family?.name, family.isOpen]).toEqual(['Early', true])
})

it('finds the family when `localStorage` has been lost', async () => {
  vi.spyOn(localStorage, 'getItem').mockReturnValue(null)
  const { family, notices } = await launch()
  expect([family.family?.name, notices.trouble]).toEqual(['Test family', null])
})

it('keeps the demo apart from the family', async () => {
  const { family } = await launch()
  await family.enter('demo')
  await family.act(foundFamily, { ...aFamilyPlan(), name: 'Demo' })
  expect(family.family?.name).toBe('Demo')
  await family.withVault((vault) => vault.destroy())
  await family.enter('family')
  await family.openRecord()
  expect([family.family?.name, family.isOpen]).toEqual(['Test family', true])
})

it('says that a full disk did not save, and shows what it had', async () => {
  const { family, notices } = await launch()
  fillDisk()
  expect(await family.act(changeSettings, { name: 'Lost' })).toMatchObject({ refusal: { code: 'not-saved' } })
  expect([family.family?.name, notices.trouble]).toEqual(['Test family', 'disk-full'])
})

it('still shows the snapshot while the record is unavailable, and recovers when it is back', async () => {
  const { family, notices } = await launch()
  const refusing = vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('Not allowed', 'SecurityError')
  })
  await family.openRecord()
  expect([family.family?.name, family.isUnavailable, notices.trouble]).toEqual([
    'Test family',
    true,
    'unavailable',
  ])
  refusing.mockRestore()
  await family.act(changeSettings, { name: 'Back' })
  expect([family.family?.name, family.isUnavailable]).toEqual(['Back', false])
})

it('does not call a family lost, or its storage closed, when the record’s code can’t be fetched', async () => {
  cutSnapshot()
  vi.doMock('@/storage/Vault', () => Promise.reject(new TypeError('Failed to fetch')))
  const { family, notices } = await launch().finally(() => vi.doUnmock('@/storage/Vault'))
  expect([notices.trouble, notices.breakdown?.error]).toEqual([null, expect.any(Error)])
  await family.act(changeSettings, { name: 'Back' })
  expect(family.family?.name).toBe('Back')
})

it('says that the family is lost when the snapshot is damaged and the record is gone', async () => {
  cutSnapshot()
  await loseRecord()
  const { family, notices } = await launch()
  expect([family.family, notices.trouble]).toEqual([undefined, 'lost'])
})

it.each([
  ['cut-off', '{"app":"chorebound","type":"backup","format":1,"documents":{'],
  ['foreign', '{"tasks":[]}'],
  ['newer', '{"app":"chorebound","type":"backup","format":2}'],
])('refuses a %s backup, and changes nothing', async (fault, text) => {
  await (await launch()).family.openRecord()
  const before = await updatesOf()
  expect(await useBackupStore().inspect(new Blob([text]))).toBe(fault)
  expect(await updatesOf()).toEqual(before)
})
