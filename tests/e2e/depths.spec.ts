import type { Locator, Page } from '@playwright/test'
import { expectAccessible, SIZES } from './support/app'
import { button, claim, expectValues, openDemoPortal } from './support/play'
import { expect, test } from './support/server'

test.use({ timezoneId: 'UTC', viewport: SIZES.phone })

/** Its first room has a weak creature and some silver. The test follows the page, so another only takes longer. */
const SEED = 'jolly-pebble-19'
const MOST_TAPS = 60
const ENOUGH_SILVER = 5

/** What a player taps next. The first of these that is on the page wins. */
const NEXT_TAPS = [
  '[data-testid=moment-close]',
  '[data-testid=fight-done]',
  '[data-testid=wait]',
  '[data-testid=coach-next]',
  '[data-does]:not([data-does=hint])',
  '[data-testid=manoeuvre][aria-disabled=false]',
  '[data-testid=thing][aria-disabled=false]',
  '[data-next]',
]

const valueOf = async (page: Page, id: string) =>
  Number(await page.getByTestId(id).getAttribute('data-value'))
const diceOf = async (page: Page) => [
  await valueOf(page, 'die-primary'),
  await valueOf(page, 'die-secondary'),
]
const isShown = (locator: Locator) => locator.first().isVisible()
const untilSaved = (page: Page) => page.locator('.depths-view[aria-busy=false]').waitFor()

async function tap(page: Page, ...ids: string[]) {
  for (const id of ids) await page.getByTestId(id).first().tap()
}

async function playUntil(page: Page, isThere: () => Promise<boolean>) {
  for (let taps = 0; taps < MOST_TAPS; taps++) {
    await untilSaved(page)
    if (await isThere()) return
    const next = await page.waitForFunction(
      (all) => all.find((each) => document.querySelector(each)),
      NEXT_TAPS,
    )
    await page
      .locator(String(await next.jsonValue()))
      .first()
      .tap()
  }
  throw new Error(`Not there after ${MOST_TAPS} taps`)
}

test('a hero does their quests, makes a delver, fights through a reload, loots and shops', async ({
  page,
}) => {
  await openDemoPortal(page, 'Owl')
  await button(page, 'Portal Home').tap()
  await button(page, 'The Depths').tap()
  const gate = page.getByRole('dialog', { name: 'Quests first!' })
  await expect(gate.getByRole('listitem')).toHaveText(['Feed the cat', 'Make your bed', 'Water the plants'])
  await gate.getByRole('button', { name: 'My Quests' }).tap()
  for (const quest of ['Feed the cat', 'Make your bed', 'Water the plants']) await claim(page, quest)
  await button(page, 'Portal Home').tap()
  await button(page, 'The Depths').tap()

  await tap(page, 'new-run', 'make-my-own')
  await page.getByTestId('delver-name').fill('Wren')
  await page.keyboard.press('Enter')
  // A weapon, two manoeuvres, armour and a scroll.
  for (const picks of [[0], [0, 1], [0], [0]]) {
    for (const at of picks) await page.getByTestId('choice').nth(at).tap()
    // A second tap on one spot is held up for a moment, and a key is not.
    await page.getByTestId('next-step').press('Enter')
  }
  await page.getByTestId('seed').fill(SEED)
  await tap(page, 'start-run', 'moment-close')
  await expect(page.getByTestId('delver-bar')).toContainText('Wren')

  const arrow = page.locator('[data-testid^=shift-].pointed')
  await playUntil(page, () => isShown(arrow))
  await expectAccessible(page)
  for (const size of [{ width: 360, height: 640 }, { width: 1180, height: 820 }, SIZES.phone]) {
    await page.setViewportSize(size)
    const [stage, coach] = [
      await page.locator('.fight-stage').boundingBox(),
      await page.getByTestId('coach').boundingBox(),
    ]
    expect(coach!.y).toBeGreaterThanOrEqual(stage!.y + stage!.height)
  }
  const rolled = await diceOf(page)
  await page.reload()
  await tap(page, 'continue-run')
  expect(await diceOf(page)).toEqual(rolled)

  // The coach points at an arrow until the dice match a card.
  await tap(page, 'coach-next')
  for (let shifts = 0; shifts < 10 && (await isShown(arrow)); shifts++) await arrow.tap()
  expect(await diceOf(page)).not.toEqual(rolled)
  await page.locator('[data-testid=manoeuvre][data-state=matched]').tap()
  const ending = page.getByTestId('fight-ending')
  await playUntil(page, () => isShown(ending))
  await expect(ending).toContainText(/You win!.*\+\d+ renown/)

  const room = page.getByTestId('room')
  await playUntil(
    page,
    async () =>
      (await isShown(room)) &&
      !(await isShown(page.getByRole('dialog'))) &&
      (await valueOf(page, 'delver-silver')) >= ENOUGH_SILVER,
  )
  await expectAccessible(page)
  const silver = await valueOf(page, 'delver-silver')
  const light = await valueOf(page, 'delver-light')
  const explored = await valueOf(page, 'explored')

  await tap(page, 'map-whole')
  await page.getByTestId('map-room').first().tap()
  await tap(page, 'climb', 'place-tavern')
  const ration = page.getByTestId('item-ration')
  const numberIn = async (part: Locator) => Number((await part.innerText()).replace(/\D/g, ''))
  const price = await numberIn(ration.getByTestId('move-buy'))
  const held = await numberIn(ration.getByText('You have'))
  await ration.getByTestId('move-buy').tap()
  await expect(ration).toContainText(`You have ${held + 1}.`)
  await tap(page, 'panel-close', 'go-down')

  await expect(page.getByTestId('explore')).toHaveAttribute('data-floor', '1')
  await expect(page.locator('.depths-view')).toBeFocused()
  await expectValues(page, { explored, 'delver-light': light, 'delver-silver': silver - price })
})
