import { expectAccessible, SIZES, startDemo, unlock } from './support/app'
import { expect, test } from './support/server'
import { field, setUpFamily, tap } from './support/setup'

test.use({
  viewport: SIZES['small-phone'],
  contextOptions: { reducedMotion: 'reduce' },
})

test('five wrong tries bring a wait that outlasts a reload, and the phrase sets a new PIN', async ({
  page,
}) => {
  await page.clock.setFixedTime('2027-01-06T12:00:00Z')
  const { phrase } = await setUpFamily(page, {
    heroes: [{ name: 'Ada', age: 8 }],
    pin: '258013',
    starters: false,
  })
  await page.goto('gm/settings')
  await page.getByTestId('pin-pad').waitFor()
  await page.keyboard.type('111111')
  await expect(page.getByRole('alert')).toHaveText('That isn’t the PIN. Try again.')
  await expectAccessible(page)
  await page.keyboard.type('111111'.repeat(4))
  await expect(page.getByRole('timer')).toHaveText('Wait 30 seconds.')
  await page.reload()
  await expect(page.getByRole('button', { name: '2', exact: true })).toBeDisabled()
  await page.clock.setFixedTime('2027-01-06T12:00:30Z')
  await expect(page.getByRole('timer')).toBeHidden()

  await tap(page, 'Forgot the PIN')
  await field(page, 'Recovery phrase').fill('four quite wrong words')
  await field(page, 'New PIN').fill('9753')
  await field(page, 'PIN again').fill('9753')
  await tap(page, 'Set the new PIN')
  await expect(page.getByText('Recovery phrase isn’t right')).toBeVisible()
  await expectAccessible(page)
  await page.clock.setFixedTime('2027-01-06T12:01:30Z')
  await field(page, 'Recovery phrase').fill(phrase)
  await tap(page, 'Set the new PIN')
  await tap(page, 'Lock now')
  for (const key of ['9', '7', '1', 'Delete the last digit', '5', '3']) await tap(page, key)
  await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible()
})

test('it locks after two idle minutes, keeping a half-filled form, and on leaving to play', async ({
  page,
}) => {
  await page.clock.setFixedTime('2027-01-06T12:00:00Z')
  await startDemo(page)
  await page.goto('gm/settings')
  await page.getByTestId('pin-pad').waitFor()
  await expect(field(page, 'Family name')).toHaveCount(0)
  await unlock(page)
  await field(page, 'Family name').fill('Half typed')
  await page.clock.setFixedTime('2027-01-06T12:02:00Z')
  await expect(field(page, 'Family name')).toBeHidden()
  await unlock(page)
  await expect(field(page, 'Family name')).toHaveValue('Half typed')

  await page.getByRole('navigation').getByText('Play').click()
  await page.waitForURL('**/heroes')
  await page.getByRole('button', { name: 'Game Master' }).click()
  await page.waitForURL('**/gm/approvals')
  await expect(page.getByTestId('pin-pad')).toBeVisible()
  await expect(page.getByTestId('claim-row')).toHaveCount(0)
  await tap(page, 'Back to the heroes')
  await page.waitForURL('**/heroes')
})
