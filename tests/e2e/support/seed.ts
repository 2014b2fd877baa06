import { expect, type Locator, type Page } from '@playwright/test'
import { documentOf } from '@/model/documents'
import { rowsOf } from '@/model/state'
import { groupBy } from '@/services/lists'
import { writeBackup } from '@/storage/backup'
import { PIN } from '@tests/support/builders'
import type { TestFamily } from '@tests/support/family'
import { expectAccessible, unlock, untilStill } from './app'
import { axeViolations } from './axe'

/** Markup, a right-to-left script and an emoji, within a name's 40 characters. */
export const ODD_NAME = '<script>x</script> ليلى 🦊'

/** Restores a family that was played in memory, at its own time. Ends on the hero picker. */
export async function restoreFamily(page: Page, family: TestFamily, site = './') {
  const documents = Object.fromEntries(groupBy(rowsOf(family.state), documentOf))
  const buffer = Buffer.from(writeBackup(documents, family.at).join(''))
  await page.clock.setSystemTime(family.at + 60_000)
  await page.goto(`${site}restore`)
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'backup.json', mimeType: 'text/plain', buffer })
  await button(page, 'Restore').click()
  await page.waitForURL('**/heroes')
}

/** Restores it, and unlocks one of the Game Master's pages. */
export async function openFamily(page: Page, family: TestFamily, path: string) {
  await restoreFamily(page, family)
  await page.goto(path)
  await unlock(page, PIN)
}

export const button = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name, exact: true })

export async function openTab(page: Page, name: string) {
  await page.getByRole('link', { name }).click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText([name])
}

async function useTheme(page: Page, colorScheme: 'light' | 'dark') {
  await page.emulateMedia({ colorScheme })
  await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme)
}

/** The dark theme changes nothing but colours, so only they are checked again. */
export async function expectAccessibleInBothThemes(page: Page) {
  await expectAccessible(page)
  await useTheme(page, 'dark')
  await untilStill(page)
  expect(await axeViolations(page, ['color-contrast'])).toEqual([])
  await useTheme(page, 'light')
}

export const dayOf = (page: Page, name: string) => page.getByRole('region', { name, exact: true })

/** On the Today page. */
export async function expectGold(page: Page, gold: Record<string, number>) {
  for (const [name, amount] of Object.entries(gold)) {
    await expect(dayOf(page, name).locator('[data-currency=gp]')).toHaveAttribute(
      'data-value',
      String(amount),
    )
  }
}
