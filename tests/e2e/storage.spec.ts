import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { expectAccessible, startDemo, unlock } from './support/app'
import { launchProfile } from './support/browser'
import {
  button,
  card,
  chooseHero,
  claim,
  expectValues,
  MORNING,
  openDemoPortal,
  setTime,
} from './support/play'
import { expect, test } from './support/server'

// The offline copy of the app would share the quota, and plays no part here.
test.use({ timezoneId: 'UTC' })

const SNAPSHOT = 'chorebound.demo.snapshot'
const DATABASE = 'chorebound-demo'
const QUOTA = 5_000_000
const QUEST = 'Feed the cat'

const expectState = (page: Page, title: string, state: string) =>
  expect(card(page, title)).toHaveAttribute('data-state', state)

/** Fox's totals after three weeks. */
async function purseOf(page: Page) {
  const purse: Record<string, number> = {}
  for (const id of ['xp', 'gp', 'ap', 'streak']) {
    purse[id] = Number(await page.getByTestId(id).getAttribute('data-value'))
    expect(purse[id]).toBeGreaterThan(0)
  }
  return purse
}

const cutSnapshot = (page: Page) =>
  page.evaluate((key) => localStorage.setItem(key, localStorage.getItem(key)!.slice(0, 500)), SNAPSHOT)

const deleteRecord = (page: Page) =>
  page.evaluate(
    (name) => new Promise((resolve) => (indexedDB.deleteDatabase(name).onsuccess = () => resolve(null))),
    DATABASE,
  )

/** Flips a bit in each update of every month's verdicts. */
const corruptVerdicts = (page: Page) =>
  page.evaluate(async (name) => {
    const opening = indexedDB.open(name)
    await new Promise((resolve) => (opening.onsuccess = resolve))
    const transaction = opening.result.transaction('updates', 'readwrite')
    const all = transaction.objectStore('updates').getAll()
    all.onsuccess = () => {
      for (const update of all.result.filter(({ doc }) => doc.endsWith('/gm'))) {
        update.data[update.data.length >> 1] ^= 1
        transaction.objectStore('updates').put(update)
      }
    }
    await new Promise((resolve) => (transaction.oncomplete = resolve))
    opening.result.close()
  }, DATABASE)

/** Chromium remembers how much room there was, until a write needs more than that. */
const overflow = (page: Page) =>
  page.evaluate(
    async ({ name, bytes }) => {
      const opening = indexedDB.open(name)
      await new Promise((resolve) => (opening.onsuccess = resolve))
      const transaction = opening.result.transaction('meta', 'readwrite')
      transaction.objectStore('meta').put(new Blob([new Uint8Array(bytes)]), 'ballast')
      await new Promise((resolve) => (transaction.onabort = transaction.oncomplete = resolve))
      opening.result.close()
      return transaction.error?.name
    },
    { name: DATABASE, bytes: QUOTA + 1 },
  )

const MISHAPS = [
  ['a damaged snapshot', cutSnapshot, 'The quick-start copy was damaged'],
  ['a damaged record', corruptVerdicts, 'Part of the family’s record was damaged'],
  ['a deleted record', deleteRecord, 'The family’s record was lost'],
] as const

for (const [name, damage, message] of MISHAPS) {
  test(`${name} is explained once, and the balances, the board and the PIN are kept`, async ({ page }) => {
    await openDemoPortal(page, 'Fox')
    const purse = await purseOf(page)
    await claim(page, 'Make your bed')
    const portal = page.url()
    await page.goto('icons/favicon.png')
    await damage(page)

    await page.goto(portal)
    await expect(page.getByRole('alert')).toContainText(message)
    await expectValues(page, purse)
    await expectState(page, 'Make your bed', 'waiting')
    await button(page, 'OK').click()
    await claim(page, 'Read a book')

    await page.goto('gm/approvals')
    await unlock(page)
    await expect(page.getByTestId('claim-row').getByRole('button', { name: 'Approve' })).toHaveCount(5)
    await expect(page.getByText(message)).toHaveCount(0)
  })
}

test('a full disk says that it did not save, keeps what it had, and still makes a backup', async ({
  page,
  server,
}) => {
  const session = await page.context().newCDPSession(page)
  const origin = new URL(server.url).origin
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: QUOTA })
  await openDemoPortal(page, 'Owl')
  await claim(page, QUEST)
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 })
  expect(await overflow(page)).toBe('QuotaExceededError')

  await card(page, 'Make your bed').click()
  await button(page, 'I did it').click()
  await expect(page.getByRole('alert')).toContainText('That didn’t save: this device is full')
  await expectState(page, 'Make your bed', 'open')
  await expectState(page, QUEST, 'waiting')
  await expect(page.getByTestId('cheer')).toHaveCount(0)
  await expectAccessible(page)

  await button(page, 'Make a backup').click()
  await unlock(page)
  const download = page.waitForEvent('download')
  await button(page, 'Download a backup').click()
  const { documents } = JSON.parse(readFileSync(await (await download).path(), 'utf8'))
  expect(documents['month/2026-10/hero/owl']).toHaveLength(1)
  expect(documents['month/2026-09/hero/fox'].length).toBeGreaterThan(20)

  await session.send('Storage.overrideQuotaForOrigin', { origin })
  await page.goto('hero/owl/portal')
  await claim(page, 'Make your bed')
  await expectState(page, QUEST, 'waiting')
})

test('two tabs, with one hero in each, keep both claims and show each other’s', async ({ page, context }) => {
  await openDemoPortal(page, 'Owl')
  const other = await context.newPage()
  await other.goto('heroes')
  await chooseHero(other, 'Fox')
  await Promise.all([claim(page, 'Make your bed'), claim(other, 'Make your bed')])

  await other.goto('gm/approvals')
  await unlock(other)
  const rows = other.getByTestId('claim-row').filter({ hasText: 'Make your bed' })
  await expect(rows.filter({ hasText: 'Fox' })).toHaveCount(2)
  await rows.filter({ hasText: 'Owl' }).getByRole('button', { name: 'Approve' }).click()
  await expectState(page, 'Make your bed', 'done')
})

test('killing the browser right after a celebration loses nothing', async ({ server }) => {
  const open = async () => {
    const browser = await launchProfile(test.info().outputPath('profile'), { timezoneId: 'UTC' })
    await setTime(browser.page, MORNING)
    return browser
  }
  const first = await open()
  try {
    await startDemo(first.page, server.url)
    await chooseHero(first.page, 'Owl')
    await claim(first.page, QUEST)
  } finally {
    await first.kill()
  }

  const second = await open()
  try {
    await second.page.goto(server.url)
    await chooseHero(second.page, 'Owl')
    await expectState(second.page, QUEST, 'waiting')
    await expect(second.page.getByRole('alert')).toHaveCount(0)
  } finally {
    await second.close()
  }
})
