import { describe, expect, it, vi } from 'vitest'
import { daysFrom } from '@/services/calendar/days'
import { markAway } from '@/services/gm/away'
import { excuse } from '@/services/gm/catchUp'
import { changeSettings } from '@/services/gm/settings'
import { undoVerdicts } from '@/services/gm/verdicts'
import { done, put, refuse } from '@/services/outcome'
import { claimQuest } from '@/services/quests/claims'
import { foundFamily } from '@/services/setup/foundFamily'
import { contentsOf } from '@/storage/backup'
import { aFamilyPlan, anAway, aQuest, MONDAY } from '../support/builders'
import { found } from '../support/family'
import { freshBrowser } from './support/browser'
import { corrupt, fillDisk, savedSnapshot, updatesOf } from './support/damage'
import { familyAt } from './support/noting'
import { aTab, secondTab, snapshotState, Tab } from './support/tab'

describe('a commit', () => {
  it('is there after a relaunch, in the record and in the snapshot', async () => {
    const tab = await aTab()
    await tab.liveThrough([MONDAY])
    await tab.relaunch()
    for (const family of [tab.family, familyAt(snapshotState(), tab.at)]) {
      expect(family.glance()).toEqual(['Dishes: done'])
      expect(family.balance()).toEqual({ xp: 20, gp: 5, ap: 10 })
    }
  })

  // A claim and its verdict write four documents and the head.
  it.each([0, 1, 2, 3, 4])('saves nothing if the disk fills up after %i of its writes', async (room) => {
    const tab = await aTab()
    const before = await updatesOf()
    const free = fillDisk(room)
    await expect(tab.commit((family) => family.approve(family.claim()))).rejects.toThrow('full')
    expect(await updatesOf()).toEqual(before)
    expect(tab.family.glance()).toEqual(['Dishes: open'])

    free()
    await tab.commit((family) => family.claim('ben'))
    await tab.relaunch()
    expect([tab.family.glance('ada'), tab.family.glance('ben')]).toEqual([
      ['Dishes: open'],
      ['Dishes: waiting'],
    ])
    expect(tab.mishaps).toEqual([])
  })

  it('saves nothing if it is refused, or holds a row that could not be read back', async () => {
    const tab = await aTab()
    const before = await updatesOf()
    const hero = found(tab.family.state.hero.get('ada'))
    await tab.vault.commit(() => refuse('locked'))
    const changes = [put({ ...hero, name: 'Adele' }), put({ ...hero, id: 'eve', age: NaN })]
    await expect(tab.vault.commit(() => done(changes))).rejects.toThrow('unreadable row')
    expect(await updatesOf()).toEqual(before)
    expect(tab.family.state.hero.get('ada')?.name).toBe('Ada')
  })

  it('that was asked for before the tab closed its storage is still saved', async () => {
    const tab = await aTab()
    const saving = tab.commit((family) => family.claim())
    await tab.relaunch(() => saving)
    expect(tab.family.glance()).toEqual(['Dishes: waiting'])
  })
})

describe('on a full disk', () => {
  it('the family still opens, with months to sum, and still makes a whole backup', async () => {
    const tab = await aTab()
    await tab.liveThrough([MONDAY, '2026-10-20'])
    await tab.goTo('2026-12-20').relaunch(() => fillDisk())
    expect(tab.family.balance().gp).toBe(10)
    await expect(tab.commit((family) => family.claim())).rejects.toThrow('full')
    expect(contentsOf(await tab.documents())).toMatchObject({ claims: 2, heroNames: ['Ada', 'Ben', 'Cy'] })
  })

  it('a damaged record, which can not be mended there, still makes a backup', async () => {
    const tab = await aTab()
    await tab.liveThrough([MONDAY])
    await corrupt('/gm')
    fillDisk()
    expect(contentsOf(await tab.documents())).toMatchObject({ claims: 1, quests: 1 })
  })

  it('a snapshot that does not fit is removed, so that the past is not painted', async () => {
    const tab = await aTab()
    expect(savedSnapshot()).toContain('Test family')
    vi.spyOn(localStorage, 'setItem').mockImplementation(() => {
      throw new DOMException('The disk is full', 'QuotaExceededError')
    })
    await tab.commit((family) => family.claim())
    await tab.relaunch()
    expect(savedSnapshot()).toBe('')
    expect(tab.family.glance()).toEqual(['Dishes: waiting'])
  })
})

describe('two tabs', () => {
  it('both claim at once, and each sees both claims', async () => {
    const one = await aTab()
    const other = await secondTab(one)
    await Promise.all([
      one.commit((family) => family.claim('ada')),
      other.commit((family) => family.claim('ben')),
    ])
    await vi.waitUntil(() => [one, other].every((tab) => tab.family.state.claim.size === 2), 60_000)
    await one.relaunch()
    expect([...one.family.state.claim.values()].map(({ heroId }) => heroId).sort()).toEqual(['ada', 'ben'])
  })

  it('make the same claim at once, and one is told that it is already made', async () => {
    const one = await aTab()
    const tabs = [one, await secondTab(one)]
    const { context } = one.family
    const share = one.family.share()
    const outcomes = await Promise.all(
      tabs.map((tab) => tab.vault.commit((state) => claimQuest(state, share, context))),
    )
    expect(outcomes.map((outcome) => outcome.ok || outcome.refusal.code).sort()).toEqual([
      'already-claimed',
      true,
    ])
  })

  it('can not both found a family', async () => {
    freshBrowser()
    const outcomes = await Promise.all(
      [new Tab(), new Tab()].map((tab) =>
        tab.vault.commit((state) => foundFamily(state, aFamilyPlan(), tab.family.context)),
      ),
    )
    expect(outcomes.map(({ ok }) => ok).sort()).toEqual([false, true])
  })

  it('take turns at one document through many compactions, and lose nothing', async () => {
    const one = await aTab()
    const other = await secondTab(one)
    for (let turn = 1; turn <= 130; turn++) {
      await (turn % 3 ? one : other).commit((family) => family.must(changeSettings, { name: `Name ${turn}` }))
    }
    await one.relaunch()
    expect(one.family.state.family.get('family')).toMatchObject({ name: 'Name 130', n: 131 })
    expect(one.mishaps).toEqual([])
    const updates = await updatesOf('live/family')
    expect(updates.length).toBeLessThanOrEqual(41)
    expect(updates.map(({ data }) => Buffer.from(data)).join()).not.toContain('Name 7')
  })

  it('a late write in one changes the summed balance in the other', async () => {
    const one = await aTab()
    await one.liveThrough([MONDAY, '2026-09-15'])
    await one.goTo('2026-12-20').relaunch()
    const other = await secondTab(one)
    await one.vault.openHistory('2026-09')
    await one.commit((family) => family.must(undoVerdicts, { claimIds: [...family.state.claim.keys()] }))
    await other.vault.refresh()
    expect(other.family.balance().gp).toBe(0)
  })

  it('a family thrown away in one is not brought back by the other', async () => {
    const one = await aTab()
    const other = await secondTab(one)
    await one.vault.destroy()
    await vi.waitUntil(() => other.record === null, 60_000)
    await other.vault.refresh()
    expect([other.record, other.mishaps, savedSnapshot()]).toEqual([null, [], ''])
  })
})

describe('old months', () => {
  it('stay closed at a launch, and still count', async () => {
    const tab = await aTab()
    await tab.liveThrough(daysFrom(MONDAY, '2026-12-08'))
    await tab.relaunch()
    expect(tab.record?.closedThrough).toBe('2026-11')
    expect(tab.family.balance()).toEqual({ xp: 1720, gp: 430, ap: 860 })
    expect(tab.family.streak()).toEqual({ current: 86, best: 86 })

    await tab.relaunch(() => corrupt('month/2026-10'))
    expect([tab.family.balance().gp, tab.mishaps]).toEqual([430, []])
  })

  it('are summed again when days are marked away afterwards', async () => {
    const tab = await aTab()
    await tab.liveThrough([MONDAY, '2026-09-15', '2026-11-20'])
    await tab.relaunch()
    expect(tab.family.streak()).toEqual({ current: 1, best: 2 })
    await tab.commit((family) => family.must(markAway, anAway('2026-09-16', '2026-11-19')))
    await tab.relaunch()
    expect([tab.record?.closedThrough, tab.family.streak()]).toEqual(['2026-10', { current: 3, best: 3 }])
  })

  it('count an excuse that is given in a later month', async () => {
    const tab = await aTab({ quests: [aQuest({ repeat: { kind: 'days', every: 14 }, miss: 'waits' })] })
    await tab.liveThrough([MONDAY])
    const day = '2026-10-10'
    await tab.goTo(day).relaunch()
    expect(tab.family.streak().current).toBe(0)
    await tab.commit((family) => family.must(excuse, { cells: [{ ...family.share(), day }] }))
    await tab.relaunch()
    expect([tab.record?.closedThrough, tab.family.streak().current]).toEqual(['2026-09', 1])
  })

  it('stay open for a page that asked for them, when a new day would close them', async () => {
    const tab = await aTab()
    await tab.goTo('2026-10-07').vault.openHistory('2026-09')
    await tab.goTo('2026-10-08').vault.reload()
    expect(tab.record?.closedThrough).toBe(null)
    await tab.vault.openHistory(null)
    expect(tab.record?.closedThrough).toBe('2026-09')
  })
})
