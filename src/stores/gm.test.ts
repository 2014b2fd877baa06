// @vitest-environment jsdom
import 'fake-indexeddb/auto'
import { IDBFactory } from 'fake-indexeddb'
import { createPinia, setActivePinia } from 'pinia'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { aFamilyPlan, aQuest, PHRASE, PIN } from '@tests/support/builders'
import { changeSettings } from '@/services/gm/settings'
import { done, drop } from '@/services/outcome'
import { foundFamily } from '@/services/setup/foundFamily'
import { addQuests } from '@/services/gm/compendium'
import { approveAll } from '@/services/gm/verdicts'
import { boardOf } from '@/services/quests/board'
import { claimQuest } from '@/services/quests/claims'
import { useBackupStore } from './backup'
import { useFamilyStore } from './family'
import { useGmStore } from './gm'
import { useReminderStore } from './reminders'
import { useSettingsStore } from './settings'
import { useSetupStore } from './setup'

const DAY = 24 * 60 * 60

let family: ReturnType<typeof useFamilyStore>
let gm: ReturnType<typeof useGmStore>

async function launch() {
  setActivePinia(createPinia())
  family = useFamilyStore()
  gm = useGmStore()
  await family.enter('family')
  await family.openRecord()
}

const quit = () => family.withVault(async (vault) => vault.close())

async function reload() {
  await quit()
  await launch()
}

function pass(seconds: number) {
  vi.setSystemTime(Date.now() + seconds * 1000)
  family.tick()
}

async function guessWrong(times: number) {
  for (let count = 0; count < times; count++) expect(await gm.unlock('0000')).toBe(false)
}

const canRename = async () => (await gm.act(changeSettings, { name: 'Renamed' })).ok

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2027-01-04T00:30:00Z') })
  vi.stubGlobal('indexedDB', new IDBFactory())
  localStorage.clear()
  await launch()
  await family.act(foundFamily, aFamilyPlan())
})

afterEach(quit)

describe('the lock', () => {
  it('guards actions, and opens only to the PIN', async () => {
    await guessWrong(1)
    expect(await gm.act(changeSettings, { name: 'Ours' })).toMatchObject({ refusal: { code: 'locked' } })
    expect(family.family?.name).toBe('Test family')
    await gm.unlock(PIN)
    expect(await canRename()).toBe(true)
  })

  it('guards backups, and can’t be told to stay open from outside', async () => {
    const backups = useBackupStore()
    const documents = await family.withVault((vault) => vault.documents())
    gm.stayUnlocked(true)
    expect(await backups.download()).toBeNull()
    expect(await backups.restore({ documents, savedAt: 1 } as never)).toBe(false)
    expect(await backups.undoRestore()).toBe(false)
    expect(family.restoredAt).toBeNull()
  })

  it('takes no try for 30 seconds after the fifth wrong one, even after a reload', async () => {
    await guessWrong(3)
    await reload()
    await guessWrong(2)
    await reload()
    pass(29)
    expect(await gm.unlock(PIN)).toBe(false)
    pass(1)
    expect(await gm.unlock(PIN)).toBe(true)
  })

  it('forgets wrong tries at the right one', async () => {
    await guessWrong(4)
    await gm.unlock(PIN)
    await guessWrong(4)
    expect(gm.wait).toBe(0)
  })

  it('closes two minutes after the last touch, and a later touch doesn’t open it', async () => {
    await gm.unlock(PIN)
    pass(119)
    document.dispatchEvent(new Event('pointerdown'))
    pass(119)
    expect(await canRename()).toBe(true)
    pass(1)
    document.dispatchEvent(new Event('pointerdown'))
    expect(await canRename()).toBe(false)
  })

  it('closes at a reload', async () => {
    await gm.unlock(PIN)
    await reload()
    expect(await canRename()).toBe(false)
  })

  it('stays open on a parent’s own phone, until Lock now', async () => {
    await gm.unlock(PIN)
    gm.stayUnlocked(true)
    gm.lock()
    pass(600)
    await reload()
    expect(await canRename()).toBe(true)
    gm.lockNow()
    await reload()
    expect(await canRename()).toBe(false)
  })

  it('is not opened by way of the demo, which leaves the real family as it was', async () => {
    const setup = useSetupStore()
    await setup.startDemo()
    await gm.unlock('1234')
    gm.stayUnlocked(true)
    expect(await canRename()).toBe(true)
    await setup.leaveDemo()
    expect(family.family?.name).toBe('Test family')
    expect(await canRename()).toBe(false)
    expect((await indexedDB.databases()).map(({ name }) => name)).toEqual(['chorebound-family'])
  })
})

describe('a forgotten PIN', () => {
  it('is replaced with the recovery phrase, in any letter case', async () => {
    expect(await gm.recover(PHRASE.toUpperCase(), '97531')).toMatchObject({ ok: true })
    await reload()
    expect([await gm.unlock(PIN), await gm.unlock('97531')]).toEqual([false, true])
  })

  it('stays when the phrase is wrong, which counts as a wrong try', async () => {
    await guessWrong(4)
    expect(await gm.recover('otter maple river', '97531')).toBeNull()
    expect(gm.wait).toBe(30_000)
    pass(30)
    expect(await gm.unlock(PIN)).toBe(true)
  })

  it('needs no phrase only when the record has lost both', async () => {
    const lose = (id: string) =>
      family.act(
        (state) => done([...state.secret.values()].filter((row) => row.id === id).map((row) => drop(row))),
        null,
      )
    await lose('pin')
    expect(await gm.recover('', '97531')).toBeNull()
    await lose('recovery')
    expect(await gm.recover('', '97531')).toMatchObject({ ok: true })
  })
})

describe('reminders', () => {
  it('ask for a backup from the second day, and again a week after being dismissed', () => {
    const reminders = useReminderStore()
    expect(reminders.due).toEqual([])
    pass(DAY)
    expect(reminders.due).toEqual(['backup'])
    reminders.dismiss('backup')
    pass(6 * DAY)
    expect(reminders.due).toEqual([])
    pass(DAY)
    expect(reminders.due).toEqual(['backup'])
  })

  it('tell of an empty stall once the first claim is settled', async () => {
    const reminders = useReminderStore()
    await family.act(addQuests, { plans: [aQuest({ start: family.today })] })
    const { occurrence } = boardOf(family.state, 'ada', family.today)[0]!
    await family.act(claimQuest, { heroId: 'ada', occurrence })
    expect(reminders.due).toEqual([])
    await family.act(approveAll, { claimIds: [...family.state.claim.keys()] })
    expect(reminders.due).toEqual(['stall'])
  })

  it('tell of a clock that went back, until the Game Master accepts the date', async () => {
    const reminders = useReminderStore()
    pass(-DAY)
    await reminders.acceptDate()
    expect(reminders.due).toContain('clock')
    await gm.unlock(PIN)
    await reminders.acceptDate()
    expect(reminders.due).not.toContain('clock')
  })

  it('don’t blame the clock for a change of time zone', async () => {
    const settings = useSettingsStore()
    await gm.unlock(PIN)
    await settings.save({ ...settings.saved, zone: 'America/Los_Angeles' })
    expect(family.today).toBe('2027-01-03')
    expect(useReminderStore().due).toEqual([])
  })
})
