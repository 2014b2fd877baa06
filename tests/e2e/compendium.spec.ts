import type { Page } from '@playwright/test'
import { SIZES, startDemo, unlock } from './support/app'
import { makeQuest, openNewQuest, saveQuest } from './support/quests'
import { expectAccessibleInBothThemes } from './support/seed'
import { expect, test } from './support/server'

const MONDAY_MORNING = new Date('2026-09-14T09:00:00Z')

test.use({
  viewport: SIZES['small-phone'],
  timezoneId: 'UTC',
  reducedMotion: 'reduce',
})

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true })
const field = (page: Page, label: string) => page.getByLabel(label, { exact: true })
const fold = (page: Page, label: string) => page.locator('summary', { hasText: label })
const row = (page: Page, title: string) => page.getByTestId('quest-row').filter({ hasText: title })

let errors: string[]

test.beforeEach(async ({ page }) => {
  errors = []
  page.on('pageerror', ({ message }) => errors.push(message))
  page.on('console', (line) => line.type() === 'error' && errors.push(line.text()))
  await page.clock.install({ time: MONDAY_MORNING })
  await startDemo(page)
  await page.goto('gm/compendium')
  await unlock(page)
})

test.afterEach(() => expect(errors).toEqual([]))

/** A kind of schedule, what is typed or picked for it, its words, and its next days. */
const SCHEDULES: [string, Record<string, string>, string, string][] = [
  [
    'days',
    { 'Every how many days': '10' },
    'Every 10 days',
    'Today; Thu, Sep 24; Sun, Oct 4; Wed, Oct 14; Sat, Oct 24',
  ],
  [
    'weekdays',
    { 'Every how many weeks': '2' },
    'Every 2 weeks on Monday',
    'Today; Mon, Sep 28; Mon, Oct 12; Mon, Oct 26; Mon, Nov 9',
  ],
  [
    'month-day',
    { 'Day of the month': '31' },
    'On the last day of every month',
    'Wed, Sep 30; Sat, Oct 31; Mon, Nov 30; Thu, Dec 31; Sun, Jan 31, 2027',
  ],
  [
    'month-weekday',
    {},
    'On the second Monday of every month',
    'Today; Mon, Oct 12; Mon, Nov 9; Mon, Dec 14; Mon, Jan 11, 2027',
  ],
  [
    'yearly',
    { 'Day of the month': '15' },
    'Every year on September 15',
    'Tomorrow; Wed, Sep 15, 2027; Fri, Sep 15, 2028; Sat, Sep 15, 2029; Sun, Sep 15, 2030',
  ],
  [
    'after-done',
    { 'Days after last done': '2' },
    '2 days after it was last done',
    'Today; Wed, Sep 16; Fri, Sep 18; Sun, Sep 20; Tue, Sep 22',
  ],
  ['once', { Day: '2026-10-03' }, 'Once, on Sat, Oct 3', 'Sat, Oct 3'],
  ['per-week', { 'Times a week': '2' }, '2 times a week, on any days', ''],
  ['bounty', { 'Most times a day': '3' }, 'Bounty, up to 3 times a day', ''],
]
const listOf = (days: string): string[] => (days ? days.split('; ') : [])

test('each kind of schedule is said back, saved, and listed after a reload @wide', async ({ page }) => {
  for (const [index, [kind, typed, words, days]] of SCHEDULES.entries()) {
    await button(page, 'New quest').click()
    await field(page, 'Title').fill(`Quest ${index}`)
    await field(page, 'Repeats').selectOption(kind)
    for (const [label, text] of Object.entries(typed)) await field(page, label).fill(text)
    await expect(page.getByTestId('schedule-words')).toHaveText(words)
    await expect(field(page, 'Next days').getByRole('listitem')).toHaveText(listOf(days))
    await saveQuest(page, `Quest ${index}`)
    await expect(row(page, `Quest ${index}`)).toBeInViewport()
  }
  await page.reload()
  await unlock(page)
  for (const [index, [, , words, days]] of SCHEDULES.entries()) {
    const [next] = listOf(days)
    await expect(row(page, `Quest ${index}`)).toContainText(words)
    await expect(row(page, `Quest ${index}`)).toContainText(next ? `Next: ${next}` : 'On offer')
  }
})

test('any title stays text, and a quest can be edited, copied, archived and brought back', async ({
  page,
}) => {
  const title = '<script>alert(1)</script> 🧹 掃除 تنظيف {n} | @:x'
  await makeQuest(page, { title, steps: ['<img src=x>', 'Вымыть'], stars: 4 })
  await field(page, 'Search quests').fill('вымыть')
  await expect(page.getByTestId('quest-row')).toHaveCount(1)
  await expect(row(page, title).getByRole('img', { name: '4 stars' })).toBeVisible()

  await row(page, title).click()
  await expect(field(page, 'Step 1')).toHaveValue('<img src=x>')
  await page.getByRole('checkbox', { name: 'Fox' }).uncheck()
  await saveQuest(page, title)
  await page.getByRole('radio', { name: 'Fox' }).check()
  await button(page, 'Show all quests').click()

  await row(page, title).click()
  await button(page, 'Duplicate').click()
  await page.getByRole('heading', { name: 'Copy of a quest' }).waitFor()
  await expect(field(page, 'Title')).toHaveCount(1)
  await field(page, 'Title').fill('A twin')
  await saveQuest(page, 'A twin')
  await expect(row(page, title)).toBeVisible()

  await row(page, 'A twin').click()
  await button(page, 'Archive').click()
  await expect(page.getByTestId('compendium-news')).toHaveText('Archived: A twin')
  await expect(row(page, 'A twin')).toBeHidden()
  await fold(page, 'Archived').click()
  await button(page, 'Bring back A twin').click()
  await expect(row(page, 'A twin')).toContainText('Next: Today')
})

test('a draft survives bad input, the back gesture, the idle lock and a child taking the device @wide', async ({
  page,
}) => {
  await openNewQuest(page)
  await field(page, 'Title').fill('Half a thought')
  await fold(page, 'Start and end').click()
  await field(page, 'Ends').selectOption('day')
  await field(page, 'Last day').fill('2026-09-01')
  await fold(page, 'Start and end').click()
  await button(page, 'Save').click()
  await expect(page.getByRole('alert')).toHaveText('Last day is before the first day.')
  await expect(field(page, 'Last day')).toBeFocused()

  await page.evaluate(() => history.back())
  await button(page, 'Keep editing').click()
  await expect(page).toHaveURL(/quest\/new$/)

  await button(page, /^Beast /).click()
  await button(page, 'Make a beast').click()
  await field(page, 'Name').fill('Grub')
  await page.clock.fastForward('02:05')
  await expect(field(page, 'Name')).toBeHidden()
  await unlock(page)
  await button(page, 'Save beast').click()
  await expect(button(page, 'Beast Grub')).toBeVisible()

  await page.clock.fastForward('02:05')
  await button(page, 'Back to the heroes').click()
  await page.waitForURL('**/heroes')
  await page.getByTestId('pin-pad').waitFor({ state: 'detached' })
  await page.goBack()
  await unlock(page)
  await openNewQuest(page)
  await expect(field(page, 'Title')).toHaveValue('Half a thought')
  await expect(button(page, 'Beast Grub')).toBeVisible()

  await button(page, 'Back').click()
  await button(page, 'Discard changes').click()
  await button(page, 'New quest').click()
  await expect(field(page, 'Title')).toHaveValue('')
})

test('the list, the editor and its sheets are accessible @wide', async ({ page }) => {
  await expectAccessibleInBothThemes(page)
  await row(page, 'Feed the cat').click()
  await field(page, 'Repeats').selectOption('weekdays')
  for (const summary of await page.locator('summary').all()) await summary.click()
  await page.getByRole('radio', { name: 'Turns' }).check()
  await field(page, 'Minutes for step 2').fill('soon')
  await button(page, 'Save').click()
  await expect(page.getByRole('alert')).toHaveText('Minutes for step 2 must be a whole number from 1 to 240.')
  await expectAccessibleInBothThemes(page)

  for (const opener of ['Change the picture', /^Beast /, 'Back']) {
    await button(page, opener).click()
    await button(page, 'Close').waitFor()
    await expectAccessibleInBothThemes(page)
    await button(page, 'Close').click()
  }
})

test('a beast is made, renamed, archived and brought back @wide', async ({ page }) => {
  const beast = page.getByTestId('beast-row')
  await button(page, 'Beasts').click()
  await button(page, 'Make a beast').click()
  await button(page, 'Surprise me').click()
  await button(page, 'Save beast').click()
  await expect(page.getByRole('alert')).toHaveText('Name is empty. Please fill it in.')
  await expectAccessibleInBothThemes(page)
  await field(page, 'Name').fill('Grub')
  await button(page, 'Save beast').click()
  await beast.click()
  await field(page, 'Name').fill('<b>怪獣</b> 👾')
  await button(page, 'Save beast').click()
  await expect(beast).toContainText('<b>怪獣</b> 👾')
  await expectAccessibleInBothThemes(page)

  await beast.click()
  await button(page, 'Archive').click()
  await fold(page, 'Archived').click()
  await button(page, /^Bring back/).click()
  await expect(fold(page, 'Archived')).toBeHidden()
  await expect(beast).toBeVisible()
})

test('the library adds several quests for one hero, and shows what the family has @wide', async ({
  page,
}) => {
  const starter = (title: string) => page.getByTestId('starter-row').filter({ hasText: title })
  await page.getByRole('radio', { name: 'Owl' }).check()
  await button(page, 'From the library').click()
  await expect(page.getByRole('checkbox', { name: 'Fox' })).not.toBeChecked()
  await field(page, 'Group').selectOption('Pets')
  await field(page, 'Age').selectOption('Any age')
  await expect(starter('Feed the cat')).toContainText('Fox and Owl have this.')
  await expect(button(page, 'Pick Feed the cat')).toHaveCount(0)
  await button(page, 'Pick Feed the fish').click()
  await expectAccessibleInBothThemes(page)

  await starter('Walk the dog').click()
  await button(page, 'Pick this quest').waitFor()
  await expectAccessibleInBothThemes(page)
  await button(page, 'Pick this quest').click()
  await button(page, 'Add 2 quests').click()
  await expect(page.getByTestId('compendium-news')).toHaveText('Added 2 quests')
  for (const title of ['Feed the fish', 'Walk the dog']) {
    await expect(row(page, title)).toContainText('Owl')
    await expect(row(page, title)).not.toContainText('Fox')
  }
})
