import type { Page } from '@playwright/test'
import sharp from 'sharp'
import type { AreaId } from '@/model/vale/terms'
import { changePack } from '@/services/items/pack'
import { done } from '@/services/outcome'
import { PIN } from '@tests/support/builders'
import { aFamily, type TestFamily } from '@tests/support/family'
import { stockVale, stroll } from '@tests/support/vale/family'
import { expectAccessible, SIZES, unlock } from './support/app'
import { chooseHero, setTime } from './support/play'
import { untilReadyOffline } from './support/pwa'
import { button, ODD_NAME, restoreFamily } from './support/seed'
import { expect, startServer, test } from './support/server'
import { passPortal, sheetOf, untilIn, walkTo } from './support/vale'

// The smallest canvas is the cheapest to draw.
test.use({ timezoneId: 'UTC', viewport: SIZES['small-phone'], actionTimeout: 90_000 })

const NOON = '2026-09-14T12:00:00Z'
const EVENING = '2026-09-14T19:00:00Z'

const atNoon = () => aFamily({ at: NOON, zone: 'UTC' })

/** The clock stands still, so the snails and animals are in the same place however slow the machine is. */
async function openVale(page: Page, family: TestFamily, site?: string) {
  await restoreFamily(page, family, site)
  await setTime(page, family.at + 120_000)
  await chooseHero(page, 'Ada')
  await button(page, 'Portal Home').tap()
  await button(page, 'The Vale').tap()
  await untilIn(page, 'village')
}

async function filesOf(page: Page, area: AreaId): Promise<string[]> {
  const packs = await (await page.request.get('./packs.json')).json()
  return packs[area].map(({ file }: { file: string }) => `/${file}`)
}

const tile = (page: Page, name: string | RegExp) => sheetOf(page).getByRole('button', { name })
const reply = (page: Page) => page.getByTestId('sheet-reply')

async function tap(page: Page, ...names: string[]) {
  for (const name of names) await button(sheetOf(page), name).tap()
}

async function openSheet(page: Page, name: string) {
  if ((await sheetOf(page).count()) > 0) await tap(page, 'Close')
  await button(page.getByRole('navigation', { name: 'The Vale' }), name).tap()
  await button(sheetOf(page), 'Close').waitFor()
}

test('the Village opens with no other area, and the Night Market is locked at noon and open at night', async ({
  page,
}) => {
  const fetched = new Set<string>()
  page.on('request', (request) => {
    const { pathname } = new URL(request.url())
    if (pathname.includes('/assets/vale/')) fetched.add(pathname)
  })
  await openVale(page, atNoon())
  await expectAccessible(page)

  await walkTo(page, 'Night Market')
  await page.getByText(/^The Night Market is locked by day\. It opens at 5:00\sPM\.$/).waitFor()
  await expect(page.locator('.vale')).toHaveAttribute('data-area', 'village')
  expect(fetched).toEqual(new Set(await filesOf(page, 'village')))

  await setTime(page, Date.parse(EVENING))
  await page.locator('.vale').getByText('Night', { exact: true }).waitFor()
  await passPortal(page, 'market')
  await openSheet(page, 'Nearby')
  await expect(tile(page, 'Madam Nocturne')).toBeVisible()
  await expectAccessible(page)
})

test('a hero tames a duck, names it, gives it a sack and casts from the sack', async ({ page }) => {
  const family = atNoon()
  stockVale(family, { clover: 1, sprout: 1, salt: 1, leather: 1, rope: 1, timber: 5, stone: 1 })
  family.must((_state, _input, context) => done([changePack('ada', 'Apple', 1, context)]), null)
  await openVale(page, family)

  await walkTo(page, 'Duck')
  await button(sheetOf(page), 'Tame').waitFor()
  await expectAccessible(page)
  await tap(page, 'Tame')
  await sheetOf(page).waitFor({ state: 'detached' })

  await openSheet(page, 'Spells')
  await expectAccessible(page)
  await tile(page, /^Sack/).tap()
  await tap(page, 'Cast')
  await expect(reply(page)).toHaveText('You made a sack! Now put it on a pet.')

  await openSheet(page, 'Pets')
  await tap(page, 'New name')
  await page.getByLabel("Your pet's name").fill(ODD_NAME)
  await tap(page, 'Done')
  await expect(reply(page)).toHaveText('A name can have up to 20 letters.')
  await page.getByLabel("Your pet's name").fill('<b>{n}|Bo</b>')
  await tap(page, 'Done', 'Put on a sack')
  await expect(sheetOf(page).getByText('<b>{n}|Bo</b> the Duck is following you.')).toBeVisible()
  await tile(page, 'Put Timber in the sack').tap()
  await expect(tile(page, 'Take Timber out of the sack. It has 5.')).toBeVisible()
  await expect(tile(page, 'Put Timber in the sack')).toHaveCount(0)
  await expectAccessible(page)

  await openSheet(page, 'Spells')
  await tile(page, 'Build a Table').tap()
  await expect(sheetOf(page)).toContainText('Some will come from the sack that <b>{n}|Bo</b> carries.')
  await tap(page, 'Cast')
  await expect(reply(page)).toHaveText('You made a table! Find it a place at Home.')

  await openSheet(page, 'Bag')
  await expect(sheetOf(page).locator('section')).toHaveText([/^\s*<b>\{n\}\|Bo<\/b> carries\s*Timber\s*2$/])
  await expectAccessible(page)
  await tap(page, 'Collection')
  await expect(tile(page, 'Stardust')).toBeVisible()
  await expectAccessible(page)
  await openSheet(page, 'Journal')
  await expect(sheetOf(page)).toContainText('Pets 1')
  await expectAccessible(page)
})

test('a pack that fails partway leaves the hero at its portal, and can be tried again', async ({ page }) => {
  await openVale(page, atNoon())
  const had = await filesOf(page, 'village')
  const [first, ...rest] = (await filesOf(page, 'farHop')).filter((file) => !had.includes(file))
  const lost = `**${rest.at(-1)}`
  await page.route(lost, (route) => route.abort('connectionreset'))
  const part = page.waitForResponse(`**${first}`, { timeout: 0 })
  const stuck = page.getByRole('dialog', { name: 'The way to Far Hop got stuck' })

  await walkTo(page, 'Far Hop')
  await stuck.waitFor()
  expect((await part).ok()).toBe(true)
  await expectAccessible(page)
  await button(stuck, 'Not now').tap()
  await openSheet(page, 'Nearby')
  await tile(page, 'Far Hop Portal, right here').tap()

  await stuck.waitFor()
  await page.unroute(lost)
  await button(stuck, 'Try again').tap()
  await untilIn(page, 'farHop')
})

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' })

  test('an area that was visited opens, and one that was not says so at its portal', async ({ page }) => {
    // Filling the offline cache can take over a minute on a busy machine.
    test.slow()
    const server = await startServer()
    try {
      await openVale(page, atNoon(), server.url)
      await passPortal(page, 'farHop')
      await untilReadyOffline(page)
    } finally {
      await server.stop()
    }
    await page.context().setOffline(true)
    await page.reload()
    await untilIn(page, 'village')

    await walkTo(page, 'The Ruin')
    const missing = page.getByRole('dialog', { name: "The way to the Ruin isn't here yet" })
    await missing.getByText('This device is offline.').waitFor()
    await button(missing, 'Not now').tap()
    await passPortal(page, 'farHop')
  })
})

test('a device that falls behind draws the world through a worker, which ends with the Vale @wide', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' })
  // Every frame is late, however quick or slow the machine is.
  await page.addInitScript(() => {
    const [request, times] = [requestAnimationFrame, new Map<number, number>()]
    const slowed = (time: number) => times.get(time) ?? times.set(time, times.size * 40).get(time)!
    window.requestAnimationFrame = (callback) => request((time) => callback(slowed(time)))
  })
  await openVale(page, atNoon())
  const own = page.locator('.vale canvas').first()
  const relayed = page.locator('.vale canvas + canvas[aria-hidden]').first()
  await expect(async () => {
    for (const key of ['ArrowRight', 'ArrowLeft']) await page.keyboard.press(key, { delay: 400 })
    expect(page.workers()).not.toEqual([])
    await expect(relayed).toBeVisible({ timeout: 100 })
  }).toPass()

  await own.evaluate((canvas) => (canvas.style.visibility = 'hidden'))
  const clip = { x: 80, y: 220, width: 200, height: 200 }
  const variety = async () => (await sharp(await page.screenshot({ clip })).stats()).entropy
  await expect.poll(variety).toBeGreaterThan(3)
  await relayed.evaluate((canvas) => (canvas.style.visibility = 'hidden'))
  expect(await variety()).toBeLessThan(3)

  await button(page, 'Leave the Vale').tap()
  await expect.poll(() => page.workers()).toEqual([])
})

test('a hero furnishes Home and draws a thing, which the Game Master approves @wide', async ({ page }) => {
  const family = atNoon()
  stockVale(family, { timber: 3, stone: 1 })
  stroll(family, { type: 'cast', spell: 'table' })
  await openVale(page, family)
  await passPortal(page, 'home')

  await button(page, 'Build').tap()
  await page.getByRole('button', { name: /table, 1 to place/i }).tap()
  await expectAccessible(page)
  await button(page, 'Put here').tap()
  const placed = page.getByRole('button', { name: /^Move .*table, \d+ across and \d+ down$/i })
  const where = await placed.getAttribute('aria-label')

  await button(page, 'Draw').tap()
  await tap(page, 'Fill')
  await sheetOf(page).getByLabel('Drawing board').tap()
  await expectAccessible(page)
  await tap(page, 'Ready!')
  await page.getByLabel('Its name').fill('Red rug')
  await tap(page, 'Show a grown-up')
  await expect(sheetOf(page)).toContainText('It is waiting for a grown-up to look.')
  await expectAccessible(page)

  await page.goto('./gm/approvals')
  await unlock(page, PIN)
  const row = page.getByTestId('drawing-row').filter({ hasText: 'Red rug' })
  await row.getByRole('button', { name: 'Approve' }).tap()
  await expect(row).toHaveCount(0)

  await page.goto('./hero/ada/vale')
  await passPortal(page, 'home')
  await button(page, 'Build').tap()
  await expect(placed).toHaveAttribute('aria-label', where!)
  await button(page, 'Draw').tap()
  await expect(tile(page, 'Red rug')).toContainText('Look in')
})
