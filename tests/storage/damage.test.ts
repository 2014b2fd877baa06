import { describe, expect, it, vi } from 'vitest'
import { daysFrom } from '@/services/calendar/days'
import { waitingClaims } from '@/services/gm/approvals'
import { matchesSecret } from '@/services/gm/secrets'
import { changeSettings } from '@/services/gm/settings'
import { foundFamily } from '@/services/setup/foundFamily'
import { readSnapshot } from '@/storage/snapshot'
import { aFamilyPlan, PHRASE, PIN } from '../support/builders'
import {
  corrupt,
  cutSnapshot,
  lose,
  loseRecord,
  onDisk,
  savedSnapshot,
  setSnapshot,
  updatesOf,
} from './support/damage'
import { aTab, secondTab, snapshotState, type Tab } from './support/tab'

/** Ada has done her dishes on twenty days, across two months. Ben's claim of today is waiting. */
async function aFamilyWithHistory(): Promise<Tab> {
  const tab = await aTab()
  await tab.liveThrough(daysFrom('2026-09-14', '2026-10-03'))
  await tab.commit((family) => family.claim('ben'))
  return tab
}

function expectAllThere({ family }: Tab) {
  expect(family.balance()).toEqual({ xp: 400, gp: 100, ap: 200 })
  expect(family.streak()).toEqual({ current: 20, best: 20 })
  expect([family.glance('ada'), family.glance('ben')]).toEqual([['Dishes: done'], ['Dishes: waiting']])
  expect(waitingClaims(family.state, family.today).map(({ claim }) => claim.heroId)).toEqual(['ben'])
  expect(matchesSecret(family.state, 'pin', PIN)).toBe(true)
  expect(matchesSecret(family.state, 'recovery', PHRASE)).toBe(true)
}

describe('a damaged snapshot', () => {
  it.each<[string, (text: string) => string]>([
    ['cut off', (text) => text.slice(0, -1)],
    ['emptied', () => ''],
    ['with one digit changed', (text) => text.replace('"gp":5', '"gp":6')],
    ['of other JSON', () => '{"rows":[]}'],
  ])('%s is noticed, and made again from the record', async (_, spoil) => {
    const tab = await aFamilyWithHistory()
    await tab.relaunch(() => {
      setSnapshot(spoil(savedSnapshot()))
      expect(readSnapshot('family')).toBe('damaged')
    })
    expectAllThere(tab)
    tab.vault.flushSnapshot()
    expect([snapshotState().hero.size, tab.mishaps]).toEqual([3, []])
  })
})

describe('a damaged record', () => {
  const loseMiddleUpdate = async () => {
    const { doc, seq } = (await updatesOf('2026-09/hero/ada'))[3]!
    await onDisk((database) => database.delete('updates', [doc, seq]))
  }

  it.each<[string, () => Promise<unknown>, string]>([
    ['a month of claims is corrupt', () => corrupt('2026-09/hero'), 'repaired'],
    ['a month of verdicts is corrupt', () => corrupt('2026-09/gm'), 'repaired'],
    ['a month of claims is gone', () => lose('2026-09/hero'), 'repaired'],
    ['a month of verdicts is gone', () => lose('2026-09/gm'), 'repaired'],
    ['one update is gone', loseMiddleUpdate, 'repaired'],
    ['the heroes and quests are corrupt', () => corrupt('live/family'), 'repaired'],
    ['the PIN is gone', () => lose('live/secrets'), 'repaired'],
    ['the head is gone', () => onDisk((database) => database.clear('meta')), 'repaired'],
    ['all of it is corrupt', () => corrupt('/'), 'rebuilt'],
    ['the database is deleted', loseRecord, 'rebuilt'],
  ])('keeps balances, streaks, claims and the PIN when %s', async (_, damage, mishap) => {
    const tab = await aFamilyWithHistory()
    await tab.relaunch(damage)
    expectAllThere(tab)

    await tab.liveThrough(daysFrom('2026-10-04', '2026-10-09'))
    await tab.relaunch()
    expect([tab.family.balance().gp, tab.family.streak().current]).toEqual([130, 26])
    expect(tab.mishaps).toEqual([mishap])
  })

  it('keeps what was saved after the last snapshot', async () => {
    const tab = await aFamilyWithHistory()
    tab.vault.flushSnapshot()
    const old = savedSnapshot()
    await tab.liveThrough(['2026-10-04'])
    await tab.relaunch(() => (setSnapshot(old), corrupt('2026-09/')))
    expect([tab.family.balance().gp, tab.mishaps]).toEqual([105, ['repaired']])
  })

  it('is mended from memory when it is deleted under an open tab', async () => {
    const tab = await aFamilyWithHistory()
    await loseRecord()
    await tab.commit((family) => family.must(changeSettings, { name: 'Still here' }))
    expectAllThere(tab)
    expect(tab.mishaps).toEqual(['rebuilt'])
  })

  it('is mended when the browser has lost the file behind a large update', async () => {
    const tab = await aFamilyWithHistory()
    const { doc } = (await updatesOf('2026-09/gm'))[0]!
    const spies = (['get', 'getAll'] as const).map((method) => {
      const read = IDBObjectStore.prototype[method]
      return vi.spyOn(IDBObjectStore.prototype, method).mockImplementation(function (
        this: IDBObjectStore,
        query,
      ) {
        const isHit = query instanceof IDBKeyRange ? query.includes([doc, 1]) : String(query).startsWith(doc)
        return isHit
          ? (Promise.reject(new DOMException('Missing file', 'NotReadableError')) as never)
          : read.call(this, query as never)
      })
    })
    await tab.relaunch().finally(() => spies.forEach((spy) => spy.mockRestore()))
    expectAllThere(tab)
    expect(tab.mishaps).toEqual(['repaired'])
  })

  it('is mended before a backup is made without a closed month, so that the backup has the same balances', async () => {
    const tab = await aFamilyWithHistory()
    await tab.goTo('2026-10-20').relaunch()
    await tab.relaunch(() => lose('month/2026-09/'))
    await tab.vault.restore((await tab.vault.documents())!)
    expect([tab.family.balance().gp, tab.mishaps]).toEqual([100, ['repaired']])
  })

  it('is no mishap when only a summary is damaged', async () => {
    const tab = await aFamilyWithHistory()
    await tab.goTo('2026-10-20').relaunch()
    await tab.relaunch(() => corrupt('summary/'))
    expect([tab.family.balance().gp, tab.record?.closedThrough, tab.mishaps]).toEqual([100, '2026-09', []])
  })
})

describe('with the snapshot damaged too', () => {
  it('all that can be read is kept', async () => {
    const tab = await aFamilyWithHistory()
    await tab.relaunch(() => (cutSnapshot(), corrupt('2026-10/gm')))
    expect([tab.family.balance().gp, tab.mishaps]).toEqual([85, ['repaired']])
  })

  it('claims that were lost are still paid, from their verdicts', async () => {
    const tab = await aFamilyWithHistory()
    await tab.relaunch(() => (cutSnapshot(), corrupt('2026-10/hero/ada')))
    expect([tab.family.balance().gp, tab.mishaps]).toEqual([100, ['repaired']])
  })

  it('a wreck is reported once, left as it is, and a backup can take its place', async () => {
    const tab = await aFamilyWithHistory()
    const backup = await tab.documents()
    await tab.relaunch(() => (cutSnapshot(), corrupt('/')))
    const wreck = await updatesOf()
    await tab.vault.refresh()
    expect([tab.record, tab.mishaps]).toEqual([null, ['lost']])
    await tab.vault.restore(backup)
    expectAllThere(tab)
    expect(await updatesOf()).toEqual(expect.arrayContaining(wreck))
  })

  it('a tab that saw the wreck does not found a family over one that another tab restored', async () => {
    const one = await aFamilyWithHistory()
    const backup = await one.documents()
    await one.relaunch(() => (cutSnapshot(), corrupt('/')))
    await (await secondTab(one)).vault.restore(backup)
    const outcome = await one.vault.commit((state) => foundFamily(state, aFamilyPlan(), one.family.context))
    expect(outcome).toMatchObject({ refusal: { code: 'family-exists' } })
    expectAllThere(one)
  })
})
