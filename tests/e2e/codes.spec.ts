import type { Page } from '@playwright/test'
import { expectAccessible, SIZES, startDemo, unlock } from './support/app'
import { button, MINUTE, MORNING, setTime, startFight, winFight } from './support/play'
import { expect, test } from './support/server'

test.use({ timezoneId: 'UTC', viewport: SIZES['small-phone'] })

async function tapPictures(page: Page, ...names: string[]) {
  for (const name of names) await button(page, name).tap()
}

test('a picture code keeps a sibling out, lets a fight wait, and gives way to the PIN @wide', async ({
  page,
}) => {
  const pad = page.getByTestId('code-pad')
  const cards = page.getByTestId('quest-card')
  await setTime(page, MORNING)
  await startDemo(page)
  await page.goto('gm/heroes/owl')
  await unlock(page)
  await button(page, 'Choose a code').tap()
  await tapPictures(page, 'Frog', 'Sun', 'Rocket')
  await expectAccessible(page)
  await button(page, 'Save the code').tap()
  await button(page, 'Show code').waitFor()

  await page.goto('hero/owl/goods')
  await tapPictures(page, 'Sun', 'Frog', 'Rocket')
  await expect(page.getByText('Not quite. Have another go!')).toBeVisible()
  await expectAccessible(page)
  await button(page, 'Back to the heroes').tap()
  await page.getByRole('button', { name: /Owl.*Has a picture code/ }).tap()
  await button(page, 'Frog').dblclick()
  await tapPictures(page, 'Sun', 'Rocket')
  await cards.first().waitFor()
  await page.goBack()
  await page.getByRole('heading', { name: 'Who’s playing?' }).waitFor()
  await expect(cards).toHaveCount(0)
  await page.goForward()
  await tapPictures(page, 'Frog', 'Sun', 'Rocket')

  await startFight(page, 'Feed the cat')
  await setTime(page, MORNING + 9 * MINUTE)
  await page.reload()
  await button(page, 'Run Away').waitFor()
  await winFight(page)
  await button(page, 'Hooray!').tap()
  await pad.waitFor()
  await expect(cards).toHaveCount(0)

  await button(page, 'I forgot').tap()
  await unlock(page)
  await button(page, 'Show code').tap()
  await expect(page.getByRole('listitem')).toHaveText(['Frog', 'Sun', 'Rocket'])
  await expectAccessible(page)
  await page.getByRole('button', { name: /Let .*Owl.* in/ }).tap()
  await expect(cards.filter({ hasText: 'Feed the cat' })).toHaveAttribute('data-state', 'waiting')
})
