import { daysFrom } from '@/services/calendar/days'
import { cheered } from '@/services/hero/cheered'
import { claimQuest } from '@/services/quests/claims'
import { aQuest, MONDAY, PIN } from '@tests/support/builders'
import { aFamily } from '@tests/support/family'
import { expectAccessible, SIZES, unlock } from './support/app'
import { card, claim } from './support/play'
import { button, ODD_NAME, openFamily } from './support/seed'
import { expect, test } from './support/server'

test.use({ viewport: SIZES['small-phone'] })

test('a family beats its boss, a hero collects badges, the crier tells it, and the prize is given @wide', async ({
  page,
}) => {
  const family = aFamily({ quests: [aQuest({ needsApproval: false, reward: { xp: 1, gp: 1, ap: 1 } })] })
  for (const day of daysFrom(MONDAY, '2026-09-18')) family.goTo(day).must(cheered(claimQuest), family.share())
  await openFamily(page, family.goTo('2026-09-19'), './gm/settings')
  await page.getByRole('textbox', { name: 'Shared prize' }).fill(ODD_NAME)
  await button(page, 'Save the prize').click()
  await expect(page.getByText('It holds from this week on.')).toBeVisible()

  await page.goto('./hero/ada/portal')
  // A card has no box in the moment that the first cards give way to the whole portal.
  let before: unknown
  await expect.poll(async () => (before = await card(page, 'Dishes').boundingBox())).not.toBeNull()
  await expect(page.getByTestId('boss')).toHaveAttribute('data-value', '2')
  await expect(page.getByTestId('fame')).toHaveText('New badges!')
  expect(await card(page, 'Dishes').boundingBox()).toEqual(before)
  await claim(page, 'Dishes')
  await button(page, 'Boss beaten!').click()
  await expect(page.getByTestId('triumph')).toContainText(ODD_NAME)
  await expectAccessible(page)
  await button(page, 'Hooray!').click()
  await button(page.getByRole('dialog', { name: /^New friend/ }), 'Hooray!').click()
  await expect(page.getByTestId('new-badges')).toContainText(/First Quest.*Little Spark.*Boss Beater/)
  await button(page, 'My badges').click()
  await expect(page.getByText('You have 3 of 51 badges.')).toBeVisible()
  await expect(page.getByTestId('badge').filter({ hasText: 'Quest Scout' })).toContainText('6 of 10')
  await expectAccessible(page)

  await page.goto('./hero/ada/crier')
  await expect(page.getByTestId('cry').first()).toContainText('The family beat')
  await expect(page.getByTestId('boss')).toBeVisible()
  await expectAccessible(page)
  await page.getByTestId('boss').click()
  await expect(page.getByTestId('boss-hp')).toHaveText('0 of 17 HP left')
  await expectAccessible(page)

  await page.goto('./gm/approvals')
  await unlock(page, PIN)
  const prize = page.getByTestId('prize-row')
  await button(prize, 'Mark given').click()
  await expect(prize).toContainText('Given')
  await button(prize, 'Undo').click()
  await expect(button(prize, 'Mark given')).toBeVisible()
})
