import { describe, expect, it } from 'vitest'
import { matchesSecret, setPin } from '@/services/gm/secrets'
import { MONDAY, PIN } from '../support/builders'
import { freshBrowser } from './support/browser'
import { corrupt, fillDisk, updatesOf } from './support/damage'
import { aTab, secondTab, snapshotState, Tab } from './support/tab'

/** The backup has 5 GP and the first PIN. The family has since come to 10 GP and another PIN. */
async function aFamilyWithBackup() {
  const tab = await aTab()
  await tab.liveThrough([MONDAY])
  const backup = await tab.documents()
  await tab.liveThrough(['2026-09-15'])
  await tab.commit((family) => family.must(setPin, { pin: '9999' }))
  return { tab, backup }
}

const generations = async () => new Set((await updatesOf()).map(({ doc }) => doc.split('/')[0])).size

describe('a restore', () => {
  it('replaces the family and its snapshot, and keeps the present PIN', async () => {
    const { tab, backup } = await aFamilyWithBackup()
    await tab.vault.restore(backup)
    expect(snapshotState().claim.size).toBe(1)
    await tab.relaunch()
    expect([tab.family.balance().gp, tab.mishaps]).toEqual([5, []])
    expect(matchesSecret(tab.family.state, 'pin', '9999')).toBe(true)
  })

  it('brings its own PIN to a new device, and has nothing to undo there', async () => {
    const { tab, backup } = await aFamilyWithBackup()
    await tab.vault.close()
    freshBrowser()
    const other = new Tab(tab.at)
    await other.vault.restore(backup)
    expect([other.family.balance().gp, other.record?.head.previous]).toEqual([5, null])
    expect(matchesSecret(other.family.state, 'pin', PIN)).toBe(true)
  })

  it('can be undone, once, after a relaunch', async () => {
    const { tab, backup } = await aFamilyWithBackup()
    await tab.vault.restore(backup)
    await tab.relaunch()
    await tab.vault.undoRestore()
    await tab.vault.undoRestore()
    expect([tab.family.balance().gp, tab.record?.head.previous, await generations()]).toEqual([10, null, 1])
  })

  it('keeps only the family from just before it', async () => {
    const { tab, backup } = await aFamilyWithBackup()
    for (let time = 0; time < 3; time++) await tab.vault.restore(backup)
    expect(await generations()).toBe(2)
  })

  it('can still be undone after a repair, and when part of the old family is damaged', async () => {
    const { tab, backup } = await aFamilyWithBackup()
    await tab.vault.restore(backup)
    await tab.relaunch(() => corrupt('live/hero/cy'))
    await tab.vault.undoRestore()
    expect([tab.family.balance().gp, tab.mishaps]).toEqual([10, ['repaired']])
  })

  it('changes nothing on a full disk', async () => {
    const { tab, backup } = await aFamilyWithBackup()
    const before = await updatesOf()
    fillDisk(3)
    await expect(tab.vault.restore(backup)).rejects.toThrow('full')
    expect([tab.family.balance().gp, await updatesOf()]).toEqual([10, before])
  })

  it('is not written over by a tab that was open before it', async () => {
    const { tab, backup } = await aFamilyWithBackup()
    const other = await secondTab(tab)
    await Promise.all([tab.vault.restore(backup), other.vault.refresh()])
    await other.commit((family) => family.claim('ben'))
    await tab.relaunch()
    expect([tab.family.balance().gp, tab.family.glance('ben')]).toEqual([5, ['Dishes: waiting']])
    expect([...tab.mishaps, ...other.mishaps]).toEqual([])
  })
})
