import type { Page } from '@playwright/test'
import { type Field, SPELL_FIGHT } from '@tests/support/spellFight'
import { spellFightBackup } from '@tests/support/spellFightFamily'
import { expectAccessible } from './support/app'
import { button, chooseHero, expectValues, setTime, startFight } from './support/play'
import { expect, test } from './support/server'

// tests/cypress/spellFight.cy.ts takes the same steps. Change both together.
const { at, hero, quest, start, wand, strike, notHeld, potion, stop, frozen, thawed } = SPELL_FIGHT

const clockOf = (page: Page) => page.locator('[role=timer]')

async function expectField(page: Page, { clock, hp, mp }: Field) {
  await expect(clockOf(page).locator('b')).toHaveText(clock)
  await expectValues(page, { hp, mp })
}

test('a hero uses the Ice Wand, is refused a tool not held, drinks a potion and casts Stop', async ({
  page,
}) => {
  await setTime(page, at)
  await page.goto('restore')
  const file = { name: 'family.json', mimeType: 'application/json', buffer: Buffer.from(spellFightBackup()) }
  await page.locator('input[type=file]').setInputFiles(file)
  await button(page, 'Restore').click()
  await page.waitForURL('**/heroes')
  await chooseHero(page, hero)
  await startFight(page, quest)
  await expectField(page, start)

  await page.getByTestId('tool').filter({ hasText: wand.name }).click()
  await expect(page.getByText(wand.line)).toBeVisible()
  await expectField(page, wand.field)
  await setTime(page, strike.at)
  await expectField(page, strike.field)

  await button(page, 'Goods').click()
  await button(page, 'Tools').click()
  const refused = page.getByTestId('bag-tool').filter({ hasText: notHeld.name })
  await expect(refused).toContainText(notHeld.line)
  await expect(refused.getByRole('button', { name: 'Use' })).toHaveCount(0)
  await expectAccessible(page)

  await button(page, 'Bottles').click()
  await button(page, potion.button).click()
  await expectField(page, potion.field)
  await button(page, 'Goods').click()
  await expect(page.getByText(potion.gone)).toBeVisible()

  await button(page, 'Book Of Spells').click()
  await button(page, stop.button).click()
  await expect(page.getByText(stop.line)).toBeVisible()
  await expectField(page, stop.field)
  await setTime(page, frozen.at)
  await expect(clockOf(page)).toContainText(frozen.note)
  await expectField(page, frozen.field)
  await setTime(page, thawed.at)
  await expectField(page, thawed.field)
})
