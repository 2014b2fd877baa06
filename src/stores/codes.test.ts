// @vitest-environment jsdom
import 'fake-indexeddb/auto'
import { IDBFactory } from 'fake-indexeddb'
import { createPinia, setActivePinia } from 'pinia'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { nextTick } from 'vue'
import { aFamilyPlan, PIN } from '@tests/support/builders'
import { takeDevice } from '@/services/battle/sharedDevice'
import { setCode } from '@/services/gm/codes'
import { foundFamily } from '@/services/setup/foundFamily'
import { snapshotKey } from '@/storage/snapshot'
import { useCodeStore } from './codes'
import { useFamilyStore } from './family'
import { useGmStore } from './gm'
import { useHeroStore } from './hero'
import { useLaunchStore } from './launch'
import { useNoticeStore } from './notices'
import { usePassStore } from './pass'

const CODE = ['fox', 'sun', 'frog']
const WRONG = ['sun', 'fox', 'frog']

let tabs: Awaited<ReturnType<typeof launch>>[]
let tab: (typeof tabs)[number]
let stopListening: AbortController

async function launch() {
  setActivePinia(createPinia())
  const [family, hero] = [useFamilyStore(), useHeroStore()] as const
  await useLaunchStore().begin('/hero/ada/portal')
  return {
    family,
    pass: usePassStore(),
    codes: useCodeStore(),
    gm: useGmStore(),
    notices: useNoticeStore(),
    isFirstFrame: useLaunchStore().heroId !== '',
    async canAct(heroId = 'ada') {
      hero.id = heroId
      return (await hero.act(takeDevice, {})).ok
    },
  }
}

async function openTab({ isCopy = false } = {}) {
  if (!isCopy) sessionStorage.clear()
  const opened = await launch()
  tabs.push(opened)
  return opened
}

async function quit() {
  stopListening.abort()
  stopListening = new AbortController()
  for (const { family } of tabs.splice(0)) await family.withVault(async (vault) => vault.close())
}

async function reload() {
  await quit()
  tab = await openTab({ isCopy: true })
}

async function wait(minutes: number) {
  vi.setSystemTime(Date.now() + minutes * 60_000)
  tab.family.tick()
  await nextTick()
}

const touch = () => document.dispatchEvent(new Event('pointerdown'))

function guessWrong(times: number) {
  for (let count = 0; count < times; count++) expect(tab.codes.tryCode('ada', WRONG)).toBe(false)
}

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2027-01-04T10:30:00Z') })
  vi.stubGlobal('indexedDB', new IDBFactory())
  // A page's listeners end with it.
  stopListening = new AbortController()
  vi.spyOn(document, 'addEventListener').mockImplementation((type, listener) =>
    EventTarget.prototype.addEventListener.call(document, type, listener, { signal: stopListening.signal }),
  )
  localStorage.clear()
  tabs = []
  tab = await openTab()
  await tab.family.act(foundFamily, aFamilyPlan())
  await tab.family.act(setCode, { heroId: 'ada', pictures: CODE })
})

afterEach(async () => {
  await quit()
  vi.restoreAllMocks()
})

describe('a picture code', () => {
  it('guards its own hero’s actions, quietly, and opens only in the right order', async () => {
    guessWrong(1)
    expect([await tab.canAct('ada'), await tab.canAct('ben')]).toEqual([false, true])
    expect(tab.notices.refusal).toBeNull()
    tab.codes.tryCode('ada', CODE)
    expect(await tab.canAct()).toBe(true)
  })

  it('keeps the first frame back until it has been shown, and outlasts a reload', async () => {
    await reload()
    expect(tab.isFirstFrame).toBe(false)
    tab.codes.tryCode('ada', CODE)
    await reload()
    expect([tab.isFirstFrame, await tab.canAct()]).toEqual([true, true])
  })

  it('guards an action taken on a snapshot that is older than the code', async () => {
    await tab.family.withVault(async (vault) => vault.flushSnapshot())
    const old = localStorage.getItem(snapshotKey('family'))!
    await tab.family.act(setCode, { heroId: 'ben', pictures: CODE })
    await quit()
    localStorage.setItem(snapshotKey('family'), old)
    tab = await openTab()
    expect(tab.pass.isOpen('ben')).toBe(true)
    expect([await tab.canAct('ben'), tab.pass.isOpen('ben')]).toEqual([false, false])
  })

  it.each([undefined, 'ben'])('locks again at a page of %s, but keeps a tap made before', async (heroId) => {
    tab.codes.tryCode('ada', CODE)
    tab.pass.arriveAt('ada')
    const earlier = tab.canAct()
    tab.pass.arriveAt(heroId)
    tab.pass.arriveAt('ada')
    expect([await earlier, await tab.canAct()]).toEqual([true, false])
  })

  it('is asked for in a second tab, and a copied tab locks with the first', async () => {
    tab.codes.tryCode('ada', CODE)
    const copy = await openTab({ isCopy: true })
    const second = await openTab()
    second.pass.arriveAt('ada')
    expect([await tab.canAct(), await copy.canAct(), await second.canAct()]).toEqual([true, true, false])
    tab.pass.arriveAt(undefined)
    expect(await copy.canAct()).toBe(false)
  })

  it('is asked for again once it is changed', async () => {
    tab.codes.tryCode('ada', CODE)
    await tab.family.act(setCode, { heroId: 'ada', pictures: WRONG })
    expect(await tab.canAct()).toBe(false)
  })

  it('still opens when nothing can be written down', async () => {
    tab.codes.tryCode('ada', CODE)
    tab.pass.arriveAt(undefined)
    vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
      throw new DOMException('Full', 'QuotaExceededError')
    })
    tab.codes.tryCode('ada', CODE)
    expect(await tab.canAct()).toBe(true)
    tab.pass.arriveAt(undefined)
    expect(await tab.canAct()).toBe(false)
  })
})

describe('a tablet left lying', () => {
  beforeEach(() => void tab.codes.tryCode('ada', CODE))

  it('locks after five minutes with no touch, whatever the clock says later', async () => {
    await wait(4)
    touch()
    await wait(4.9)
    expect(tab.pass.isOpen('ada')).toBe(true)
    await wait(0.1)
    expect(tab.pass.isOpen('ada')).toBe(false)
    await wait(-5)
    touch()
    expect(await tab.canAct()).toBe(false)
  })

  it('keeps a fight open for an hour, and nothing else', async () => {
    tab.pass.arriveAt('ada', true)
    await wait(59)
    touch()
    expect(await tab.canAct()).toBe(true)
    tab.pass.arriveAt('ada')
    expect(await tab.canAct()).toBe(false)
    tab.pass.arriveAt('ada', true)
    await wait(60)
    expect(await tab.canAct()).toBe(false)
  })
})

describe('wrong tries', () => {
  it('bring a wait from the fifth, which outlasts a reload and never passes a minute', async () => {
    guessWrong(4)
    expect(tab.codes.waitOf('ada')).toBe(0)
    guessWrong(1)
    await reload()
    expect([tab.codes.waitOf('ada'), tab.codes.waitOf('ben')]).toEqual([30_000, 0])
    expect(tab.codes.tryCode('ada', CODE)).toBe(false)
    for (let round = 0; round < 3; round++) {
      await wait(1)
      guessWrong(1)
      expect(tab.codes.waitOf('ada')).toBe(60_000)
    }
  })

  it('are forgotten after the right code, or after an hour', async () => {
    guessWrong(4)
    tab.codes.tryCode('ada', CODE)
    guessWrong(4)
    await wait(60)
    guessWrong(4)
    expect(tab.codes.waitOf('ada')).toBe(0)
  })

  it('never hold up a grown-up, whose own side is locked behind them', async () => {
    guessWrong(5)
    expect([tab.codes.letIn('ada'), await tab.canAct()]).toEqual([false, false])
    await tab.gm.unlock(PIN)
    tab.codes.letIn('ada')
    expect([await tab.canAct(), tab.gm.isUnlocked, tab.codes.waitOf('ada')]).toEqual([true, false, 0])
  })
})
