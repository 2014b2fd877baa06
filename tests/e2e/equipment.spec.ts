import { expectAccessible, unlock } from './support/app'
import { button, expectValues, MINUTE, MORNING, openDemoPortal, setTime, startFight } from './support/play'
import { expect, test } from './support/server'

test.use({ timezoneId: 'UTC' })

const tool = (page, name: string) => page.getByTestId('tool').filter({ hasText: name })

test('a hero uses the Ice Wand, is refused a tool that is not held, and drinks a potion', async ({
  page,
}) => {
  await openDemoPortal(page, 'Fox')
  await startFight(page, 'Feed the cat')
  await tool(page, 'Ice Wand').click()
  await expect(page.getByText('Ice creeps over the clock: +10 minutes!')).toBeVisible()
  await expect(page.getByRole('timer')).toContainText('20:00')
  await setTime(page, MORNING + 21 * MINUTE)
  await expectValues(page, { hp: 52, mp: 70 })

  await button(page, 'Goods').click()
  await button(page, 'Tools').click()
  await expect(page.getByTestId('bag-tool').filter({ hasText: 'Fire Wand' })).toContainText(
    'Hold it in a hand before a fight.',
  )
  await expectAccessible(page)
  await button(page, 'Bottles').click()
  await button(page, 'Drink Health Potion').click()
  await expectValues(page, { hp: 60 })
})

test('the Game Master unlocks a tool, and the hero takes it in hand', async ({ page }) => {
  await openDemoPortal(page, 'Owl')
  await tool(page, 'Lantern').click()
  await expect(page.getByText('No quest is overdue!')).toBeVisible()

  await page.goto('gm/heroes/owl')
  await unlock(page)
  await page.getByText('2 of 17 unlocked').click()
  await page.getByRole('switch', { name: 'Fire Wand' }).click()
  await expect(page.getByText('3 of 17 unlocked')).toBeVisible()
  await expectAccessible(page)

  await page.goto('hero/owl/goods')
  await tool(page, 'Fire Wand').waitFor()
  await expectAccessible(page)
  await tool(page, 'Fire Wand').click()
  await button(page, 'Left hand').waitFor()
  await expectAccessible(page)
  await button(page, 'Left hand').click()
  await button(page, 'My Quests').click()
  await expect(page.getByTestId('tool')).toHaveText([/Fire Wand/, /Bottles/])
})
