import { expect, type Page } from '@playwright/test'
import { startDemo } from './app'

/** A Wednesday morning, for tests that set `timezoneId: 'UTC'`. */
export const MORNING = Date.parse('2026-10-14T08:30:00Z')
export const MINUTE = 60_000
export const DAY = 24 * 60 * MINUTE

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true })

export const card = (page: Page, title: string) => page.getByTestId('quest-card').filter({ hasText: title })

/** The time stands still at `at`, in every tab, while timers and animations go on. */
export const setTime = (page: Page, at: number) => page.context().clock.setFixedTime(at)

export async function chooseHero(page: Page, name: string) {
  await page.getByRole('button', { name }).click()
  await expect(page.getByRole('heading', { name, exact: true })).toBeVisible()
}

export async function openDemoPortal(page: Page, name: 'Fox' | 'Owl') {
  await setTime(page, MORNING)
  await startDemo(page)
  await chooseHero(page, name)
}

export async function expectValues(page: Page, values: Record<string, number>) {
  for (const [id, value] of Object.entries(values)) {
    await expect(page.locator('.ion-page:not(.ion-page-hidden)').getByTestId(id).last()).toHaveAttribute(
      'data-value',
      String(value),
    )
  }
}

export async function claim(page: Page, title: string) {
  await card(page, title).click()
  await button(page, 'I did it').click()
  await expect(page.getByTestId('cheer')).toBeVisible()
}

export async function startFight(page: Page, title: string) {
  await card(page, title).click()
  await button(page, 'Fight').click()
  await expect(button(page, 'Run Away')).toBeVisible()
  await expect(page.getByTestId('quest-card')).toHaveCount(0)
}

/** Ticks what is left, and ends on the victory. */
export async function winFight(page: Page) {
  const left = page.getByRole('checkbox', { checked: false })
  for (let count = await left.count(); count > 0; count--) {
    await left.first().click()
    await expect(left).toHaveCount(count - 1)
  }
  await expect(page.getByTestId('victory')).toBeVisible()
}
