import { expectAccessible, SIZES, startDemo, unlock, untilStill } from './support/app'
import {
  button,
  card,
  chooseHero,
  claim,
  DAY,
  expectValues,
  MORNING,
  openDemoPortal,
  setTime,
} from './support/play'
import { expect, test } from './support/server'

test.use({ timezoneId: 'UTC' })

async function approveOwl(page) {
  await page.goto('gm/approvals')
  await unlock(page)
  const row = page.getByTestId('claim-row').filter({ hasText: 'Owl' }).filter({ hasText: 'Feed the cat' })
  await row.getByRole('button', { name: 'Approve' }).click()
}

test('"I did it" waits for a grown-up, can be taken back, and keeps its ticks', async ({ page }) => {
  await setTime(page, MORNING)
  await startDemo(page)
  await expect(page.getByText('Its PIN is 1234')).toBeVisible()
  await expectAccessible(page)
  await chooseHero(page, 'Owl')
  await expectAccessible(page)

  await card(page, 'Feed the cat').click()
  await page.getByRole('checkbox', { name: 'Rinse the bowl' }).dblclick()
  await expect(page.getByRole('checkbox', { checked: true })).toHaveText('Rinse the bowl')
  await expectAccessible(page)
  await button(page, 'I did it').click()
  await expect(card(page, 'Feed the cat')).toHaveAttribute('data-state', 'waiting')
  await expectValues(page, { xp: 0, gp: 0, ap: 0 })

  await card(page, 'Feed the cat').click()
  await button(page, 'Oops, not done yet').click()
  await expect(card(page, 'Feed the cat')).toHaveAttribute('data-state', 'open')
  await expect(page.getByRole('checkbox', { checked: true })).toHaveText('Rinse the bowl')
})

test('an approval that came while the hero was away is celebrated once @wide', async ({ page }) => {
  await openDemoPortal(page, 'Owl')
  await claim(page, 'Feed the cat')
  await approveOwl(page)
  await expect(button(page, /Undo/).first()).toBeVisible()

  await page.goto('heroes')
  await page.getByRole('button', { name: /Owl.*Good news/ }).click()
  await expect(page.getByTestId('news')).toContainText('Feed the cat')
  await expectAccessible(page)
  await button(page, 'Hooray!').click()
  await expect(page.getByTestId('news')).toHaveCount(0)
  await expect(card(page, 'Feed the cat')).toHaveAttribute('data-state', 'done')
  await expectValues(page, { xp: 20, gp: 5, ap: 10 })

  await page.reload()
  await claim(page, 'Make your bed')
  await expect(page.getByTestId('news')).toHaveCount(0)
})

test('Approve still answers after the clock is set back under the open page', async ({ page }) => {
  await openDemoPortal(page, 'Owl')
  await claim(page, 'Feed the cat')
  await page.goto('gm/approvals')
  await unlock(page)
  const row = page.getByTestId('claim-row').filter({ hasText: 'Owl' })
  await row.waitFor()
  await setTime(page, MORNING - 30_000)
  await row.getByRole('button', { name: 'Approve' }).click()
  await expect(row).toHaveCount(0)
})

test('a sibling can say "I did this one" while a first-come claim waits @wide', async ({ page }) => {
  await openDemoPortal(page, 'Fox')
  await claim(page, 'Water the plants')
  await button(page, 'Swap hero').click()
  await chooseHero(page, 'Owl')
  await card(page, 'Fox has this one').click()
  await button(page, 'I did this one').click()
  await expect(card(page, 'Water the plants')).toContainText('Grown-up is checking')
})

test('an open portal turns to the new day by itself @wide', async ({ page }) => {
  await openDemoPortal(page, 'Owl')
  await claim(page, 'Feed the cat')
  await setTime(page, MORNING + DAY)
  await expect(card(page, 'Feed the cat')).toHaveAttribute('data-state', 'open')
  await expect(page.getByText('A grown-up still has 1 earlier quest to check.')).toBeVisible()
})

test('an overdue beast jumps out, a reload does not shake it off, and "Not now" costs no HP @wide', async ({
  page,
}) => {
  await openDemoPortal(page, 'Fox')
  const ambush = page.getByRole('dialog', { name: /jumps out/ })
  // The chance comes from the family's own seed, so the weeks go by until it falls.
  let weeks = 0
  await expect(async () => {
    await setTime(page, MORNING + ++weeks * 7 * DAY)
    await page.reload()
    await expect(ambush).toBeVisible({ timeout: 3000 })
  }).toPass()
  await page.reload()
  await expect(ambush).toBeVisible()
  await expectAccessible(page)
  await button(page, 'Not now').click()
  await expect(ambush).toHaveCount(0)
  await expectValues(page, { hp: 60 })
})

test('going back after a reload still leads to working pages @wide', async ({ page }) => {
  await openDemoPortal(page, 'Fox')
  await page.reload()
  await expect(card(page, 'Feed the cat')).toBeVisible()
  await page.goBack()
  await chooseHero(page, 'Owl')
  await claim(page, 'Feed the cat')
  await button(page, 'Swap hero').click()
  await chooseHero(page, 'Fox')
  await expect(card(page, 'Feed the cat')).toHaveAttribute('data-state', 'open')
})

test('a card that is tapped before the rest of the page has started is opened @wide', async ({
  page,
  browser,
}) => {
  await openDemoPortal(page, 'Owl')
  await claim(page, 'Make your bed')
  await page.waitForFunction(() => localStorage.getItem('chorebound.demo.snapshot')?.includes('/owl/1'))
  const storageState = await page.context().storageState({ indexedDB: true })
  const slow = await (await browser.newContext({ storageState, serviceWorkers: 'block' })).newPage()
  let release = () => {}
  const held = new Promise<void>((resolve) => (release = resolve))
  await slow.route('**/shell-*.js', (route) => held.then(() => route.continue()))
  await setTime(slow, MORNING)
  await slow.goto(page.url(), { waitUntil: 'commit' })
  await expect(card(slow, 'Make your bed')).toHaveAttribute('data-state', 'waiting')
  await card(slow, 'Feed the cat').click()
  release()
  await button(slow, 'I did it').click()
  await expect(card(slow, 'Feed the cat')).toHaveAttribute('data-state', 'waiting')
  await slow.context().close()
})

test('every target on the portal is 64 px, and nothing spills sideways, at each size', async ({ page }) => {
  await openDemoPortal(page, 'Fox')
  await expect(page.getByText('Who’s playing?')).toHaveCount(0)
  for (const size of Object.values(SIZES)) {
    await page.setViewportSize(size)
    await untilStill(page)
    const misfits = await page.getByRole('button').evaluateAll((buttons) =>
      buttons.flatMap((each) => {
        const { width, height, left, right } = each.getBoundingClientRect()
        return Math.min(width, height) < 63.5 || left < 0 || right > innerWidth ? [each.textContent] : []
      }),
    )
    expect(misfits, `at ${size.width} px`).toEqual([])
  }
})
