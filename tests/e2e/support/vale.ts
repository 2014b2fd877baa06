import type { Page } from '@playwright/test'
import type { AreaId } from '@/model/vale/terms'
import words from '../../../src/locales/en/valeView.json' with { type: 'json' }

export const untilIn = (page: Page, area: AreaId) => page.locator(`.vale[data-area=${area}]`).waitFor()

/** Ionic's dialog role is in a shadow root, and what the sheet shows is not inside it. */
export const sheetOf = (page: Page) => page.locator('ion-modal')

/** Picks the nearest thing of this name from the list of what is nearby. The hero then sets off. */
export async function walkTo(page: Page, name: string) {
  await page.getByRole('button', { name: 'Nearby', exact: true }).click()
  await sheetOf(page)
    .getByRole('button')
    .filter({ has: page.getByText(name, { exact: true }) })
    .first()
    .click()
}

export async function passPortal(page: Page, to: AreaId) {
  await walkTo(page, words.valeView.areaTitles[to])
  await untilIn(page, to)
}
