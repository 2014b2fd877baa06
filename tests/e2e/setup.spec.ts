import { expectAccessible, SIZES, startDemo, unlock } from './support/app'
import { expect, test } from './support/server'
import { field, readPhrase, setUpFamily, tap } from './support/setup'

test.use({
  viewport: SIZES['small-phone'],
  contextOptions: { reducedMotion: 'reduce' },
})

test('set-up names each mistake, keeps what was typed, and saves what was chosen @wide', async ({ page }) => {
  const name = '<script>李</script>'
  await page.clock.setFixedTime('2027-01-06T12:00:00Z')
  await page.goto('./')
  await expectAccessible(page)
  await tap(page, 'Start our family')
  await field(page, 'PIN').fill('2580')
  await field(page, 'PIN again').fill('2581')
  await tap(page, 'Next')
  await expect(page.getByRole('alert')).toHaveText([/Family name is empty/, /PIN again doesn’t match/])
  await expect(field(page, 'Family name')).toBeFocused()
  await expectAccessible(page)
  await field(page, 'Family name').fill('Ó Briain')
  await field(page, 'PIN again').fill('2580')
  await page.getByRole('button', { name: 'Next' }).dblclick()
  const phrase = await readPhrase(page)
  await expectAccessible(page)
  await tap(page, 'I’ve written it down')

  await field(page, 'Name').fill(name)
  await field(page, 'Age').fill('five')
  await tap(page, 'Add another hero')
  await expect(page.getByRole('alert')).toHaveText('Age must be a whole number from 2 to 99.')
  await field(page, 'Age').fill('5')
  await page.getByRole('radio', { name: 'Mage' }).check()
  await page.getByRole('switch', { name: 'Calm mode' }).check()
  await tap(page, 'Change the face')
  await expectAccessible(page)
  await tap(page, 'Add another hero')
  await expect(field(page, 'Name')).toBeFocused()
  await tap(page, 'Next')

  await expect(page.getByText(`4 quests for ${name}`)).toBeVisible()
  await tap(page, 'Untick all')
  await page.getByRole('radio', { name: 'All 83' }).check()
  await expect(page.getByRole('checkbox')).toHaveCount(83)
  await page.getByRole('checkbox', { name: 'Feed the cat' }).check()
  await page.getByRole('radio', { name: 'Picks' }).check()
  await tap(page, 'Steps and beast: Feed the cat')
  await expect(page.getByText('Kibble Snatcher')).toBeVisible()
  await expectAccessible(page)

  await page.goBack()
  await tap(page, 'Start our family')
  await tap(page, 'Back')
  await expect(page.getByRole('radio', { name: 'Mage' })).toBeChecked()
  await expect(page.getByRole('switch', { name: 'Calm mode' })).toBeChecked()
  await tap(page, 'Back')
  expect(await readPhrase(page)).toBe(phrase)
  for (const button of ['I’ve written it down', 'Next', 'Start the adventure']) await tap(page, button)

  await page.waitForURL('**/heroes')
  await page.reload()
  await page.getByRole('button', { name }).click()
  await expect(page.getByTestId('quest-card')).toHaveText([/Feed the cat/])
})

test('siblings get quests for their own ages, and the browser is asked to keep them @wide', async ({
  page,
}) => {
  await page.clock.setFixedTime('2027-01-06T12:00:00Z')
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Boolean((document.documentElement.dataset.asked = 'yes'))
  })
  const heroes = [
    { name: 'Ada', age: 11 },
    { name: 'Ben', age: 4 },
  ]
  await setUpFamily(page, { heroes })
  await expect(page.locator('html')).toHaveAttribute('data-asked', 'yes')
  await page.getByRole('button', { name: 'Ben' }).click()
  const cards = page.getByTestId('quest-card')
  await expect(cards).toHaveCount(4)
  await expect(cards.filter({ hasText: 'Get dressed' })).toHaveCount(1)
  await expect(cards.filter({ hasText: 'homework' })).toHaveCount(0)
})

test('leaving the demo throws it away', async ({ page }) => {
  await startDemo(page)
  await page.goto('gm/settings')
  await expect(page.getByText('The demo’s PIN is 1234')).toBeVisible()
  await unlock(page)
  await field(page, 'Family name').fill('Scribbles')
  await tap(page, 'Save')
  await expect(page.getByText('Saved.', { exact: true })).toBeVisible()
  await tap(page, 'Leave the demo')
  await tap(page, 'Try a demo family')
  await page.waitForURL('**/heroes')
  await expect(page.getByText('The demo family', { exact: true })).toBeVisible()
})

test.describe('on an iPhone', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Safari/604.1' })

  test('the welcome page says to install first, and why, and leads to the credits', async ({ page }) => {
    await page.goto('./')
    await page.getByRole('button', { name: 'Install it first' }).click()
    await expect(page.getByText('after seven days without a visit')).toBeVisible()
    await expectAccessible(page)
    await tap(page, 'Back')
    await tap(page, 'Credits')
    await expect(page.getByRole('listitem').filter({ hasText: 'Lisa Wischofsky' })).toContainText('CC BY 4.0')
    const licences = await page.getByRole('link', { name: 'Read the licences in full' }).getAttribute('href')
    expect(await (await page.request.get(String(licences))).text()).toContain('Copyright (c) Microsoft')
    await expectAccessible(page)
  })
})
