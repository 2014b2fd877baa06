import { changeSettings } from '@/services/gm/settings'
import { aQuest, weekly } from '@tests/support/builders'
import { aFamily } from '@tests/support/family'
import { givePower } from '@tests/support/powerBuilders'
import { expectAccessible } from './support/app'
import { button, card, chooseHero, claim, DAY, expectValues, MINUTE, setTime } from './support/play'
import { openFamily } from './support/seed'
import { expect, test } from './support/server'

test('a hero snoozes one quest, and is paid at once for another in a Trusted Hour @wide', async ({
  page,
}) => {
  const family = aFamily({ quests: [aQuest(), aQuest({ title: 'Bins', repeat: weekly(1) })] })
  family.must(changeSettings, { trustedHour: true, oneAtATime: false })
  givePower(family, { name: 'Snooze', boardEffect: 'snooze' })
  givePower(family, { name: 'Trusted Hour', boardEffect: 'trusted-hour' })
  givePower(family, { needsAp: { ap: 50, days: 7 } })
  await openFamily(page, family, './gm/approvals')
  await page.goto('heroes')
  await chooseHero(page, 'Ada')
  await button(page, 'Book Of Spells').click()

  await button(page, 'Cast Snooze').waitFor()
  await expectAccessible(page)
  await button(page, 'Cast Snooze').click()
  const bins = page.getByTestId('quest-pick').filter({ hasText: 'Bins' })
  await bins.waitFor()
  await expectAccessible(page)
  await page.goBack()
  await expect(bins).toHaveCount(0)
  await expectValues(page, { mp: 10 })
  await button(page, 'Cast Snooze').click()
  await bins.click()
  await button(page, 'Hooray!').click()
  await button(page, 'Cast Trusted Hour').click()
  await button(page, 'Cast it!').click()
  await button(page, 'Hooray!').click()
  await expectValues(page, { mp: 0 })

  await button(page, 'My Quests').click()
  await expect(page.getByTestId('powers-in-force')).toContainText('“Bins” is snoozed for today.')
  await expect(card(page, 'Bins')).toHaveCount(0)
  await expectAccessible(page)
  await claim(page, 'Dishes')
  await expectValues(page, { gp: 5 })

  await setTime(page, family.at + DAY)
  await page.reload()
  await expect(card(page, 'Bins')).toHaveAttribute('data-state', 'open')
  await expectValues(page, { gp: 5 })

  // An hour that was seen to end doesn't come back with the clock.
  await page.getByRole('button', { name: 'Family boss' }).waitFor()
  await setTime(page, family.at + 30 * MINUTE)
  await page.reload()
  await expect(page.getByTestId('powers-in-force')).toContainText('“Bins” is snoozed for today.')
  await expect(page.getByTestId('powers-in-force')).not.toContainText('Trusted Hour')
})
