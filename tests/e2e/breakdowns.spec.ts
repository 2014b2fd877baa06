import type { Page } from '@playwright/test'
import { expectAccessible, SIZES, startDemo } from './support/app'
import { button, chooseHero } from './support/play'
import { expect, test } from './support/server'

test.use({ viewport: SIZES['small-phone'] })

const CREDITS = '**/CreditsPage-*.js'
const start = (page: Page) => button(page, 'Try a demo family')
const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true })

test('a page that does not load says so, at a launch too, and opens once it can be reached', async ({
  page,
}) => {
  await page.route(CREDITS, (route) => route.abort())
  await page.goto('credits')
  await expect(page.getByRole('alert')).toContainText('Part of Chorebound didn’t load')
  await expectAccessible(page)
  await button(page, 'Close').click()
  await expect(start(page)).toBeVisible()

  await page.route('**/*', (route) => route.abort())
  await page.getByText('Credits').click()
  await button(page, 'Try again').click()
  await expect(page.getByRole('alert')).toContainText('still can’t be reached')
  await expect(start(page)).toBeVisible()

  await page.unrouteAll()
  await button(page, 'Try again').click()
  await expect(heading(page, 'Credits')).toBeVisible()
  await expect(page.getByRole('alert')).toHaveCount(0)
})

test('a page that throws as it is drawn says so, and leads back to the start', async ({ page }) => {
  const body = 'export default { render() { throw new Error("Broken") } }'
  await page.route(CREDITS, (route) => route.fulfill({ contentType: 'text/javascript', body }))
  await page.goto('credits')
  await expect(page.getByRole('alert')).toContainText('Something went wrong on this page')
  await button(page, 'Go to the start').click()
  await expect(start(page)).toBeVisible()
  await expect(page.getByRole('alert')).toHaveCount(0)
})

for (const moment of ['before', 'while']) {
  test(`a step back ${moment} the next page fades in shows the page that was left`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'no-preference' })
    await page.goto('./')
    await expect(page.locator('ion-router-outlet')).toBeVisible()
    await page.evaluate((isBefore) => {
      // Slow frames let the step back come before the fade's first.
      const nextFrame = requestAnimationFrame
      if (isBefore) window.requestAnimationFrame = (draw) => window.setTimeout(() => nextFrame(draw), 200)
      const outlet = document.querySelector('ion-router-outlet')!
      new MutationObserver((_, observer) => {
        const coming = outlet.children[1]
        if (coming?.classList.contains('ion-page-invisible') !== isBefore) return
        observer.disconnect()
        history.back()
      }).observe(outlet, { childList: true, subtree: true, attributeFilter: ['class'] })
    }, moment === 'before')
    const steppedBack = page.evaluate(
      () => new Promise((done) => addEventListener('popstate', () => done(null))),
    )
    await page.getByText('Credits').click()
    await steppedBack
    await expect(page.locator('ion-router-outlet > .ion-page')).toHaveCount(1)
    await start(page).click()
    await expect(page.getByRole('button', { name: 'Fox' })).toBeVisible()
  })
}

test('a sheet that is closed before it has begun to open leaves nothing, and throws nothing', async ({
  page,
}) => {
  const errors: string[] = []
  page.on('pageerror', ({ message }) => errors.push(message))
  await startDemo(page)
  await chooseHero(page, 'Owl')
  const card = page.getByTestId('quest-card').first()
  await card.click()
  await button(page, 'Close').click()
  for (const frames of [0, 1, 2])
    await card.evaluate(async (card: HTMLElement, frames) => {
      const frame = () => new Promise(requestAnimationFrame)
      card.click()
      while (!document.querySelector('ion-modal .close')) await new Promise((done) => setTimeout(done))
      for (let count = 0; count < frames; count++) await frame()
      document.querySelector<HTMLElement>('ion-modal .close')!.click()
      for (let count = 0; count < 5; count++) await frame()
    }, frames)
  await expect(page.locator('ion-modal')).toHaveCount(0)
  expect(errors).toEqual([])
})

test('a launch whose scripts do not come offers another try @wide', async ({ page }) => {
  await page.route('**/*.js', (route) => route.abort())
  await page.goto('credits')
  const again = page.getByRole('link', { name: 'Try again' })
  await page.evaluate(() => document.getAnimations().forEach((delay) => delay.finish()))
  await expect(again).toBeVisible()

  await page.unrouteAll()
  await again.click()
  await expect(heading(page, 'Credits')).toBeVisible()
  await expect(page.locator('#slow-launch')).toHaveCount(0)
})

test('a browser that is too old to start the app is told so', async ({ page }) => {
  await page.route('**/*.js', (route) => route.abort())
  const note = page.locator('#slow-launch')
  async function launch() {
    await page.goto('credits')
    await page.evaluate(() => document.getAnimations().forEach((delay) => delay.finish()))
  }
  await page.goto('credits')
  // Until its time has come, it takes no work to lay out.
  await page.evaluate(() => document.getAnimations().forEach((delay) => (delay.currentTime = -1e6)))
  await expect(note.locator('[lang=en]')).toHaveCSS('display', 'none')
  await launch()
  await expect(note).toHaveText(/^Chorebound is taking long[^]+is safe.\sTry again$/, { useInnerText: true })

  await page.route('**/credits', async (route) => {
    const response = await route.fetch()
    await route.fulfill({ response, body: (await response.text()).replace('1lh', '1unknown') })
  })
  await launch()
  await expect(note).toHaveText(/^This browser is too old/, { useInnerText: true })
})
