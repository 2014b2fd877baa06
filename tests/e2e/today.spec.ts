import { isolated } from '@/locales/messages'
import type { Page } from '@playwright/test'
import { daysFrom } from '@/services/calendar/days'
import { aQuest, MONDAY } from '@tests/support/builders'
import { aFamily } from '@tests/support/family'
import { SIZES } from './support/app'
import { button, dayOf, expectAccessibleInBothThemes, expectGold, ODD_NAME, openFamily } from './support/seed'
import { expect, test } from './support/server'

test.use({ viewport: SIZES['small-phone'] })

const task = (page: Page, name: string, hasText: string) =>
  dayOf(page, name).getByTestId('task-row').filter({ hasText })
const undo = (page: Page) => button(page.getByTestId('undo-bar'), 'Undo').click()

async function expectStreakOnToday(page: Page, days: number) {
  await button(page, 'Back').click()
  await expect(dayOf(page, 'Ada').getByTestId('streak')).toHaveAttribute('data-value', String(days))
}

test('a parent marks done, excuses, swaps a turn and gives a sick day, and can undo each @wide', async ({
  page,
}) => {
  const quests = [aQuest(), aQuest({ title: 'Bins', heroIds: ['ada', 'cy'], sharing: 'turns' })]
  await openFamily(page, aFamily({ heroes: { cy: { name: ODD_NAME } }, quests }), './gm/today')
  const dishes = task(page, 'Ada', 'Dishes')

  await button(dishes, 'Mark done').dblclick({ delay: 150 })
  await expectGold(page, { Ada: 5 })
  await expect(dayOf(page, 'Ada')).toContainText('1 of 2 done')
  await expectAccessibleInBothThemes(page)
  await button(dishes, 'Undo').click()
  await expectGold(page, { Ada: 0 })

  await button(dishes, 'Excuse').click()
  await expect(dishes).toHaveAttribute('data-state', 'excused')
  await button(dishes, 'Undo').click()
  await expect(dishes).toHaveAttribute('data-state', 'open')

  await button(page, `Give this turn to ${isolated(ODD_NAME)}`).click()
  await expect(task(page, ODD_NAME, 'Bins')).toBeVisible()
  await undo(page)
  await expect(task(page, 'Ada', 'Bins')).toBeVisible()

  await button(dayOf(page, 'Ada'), 'Sick today').click()
  await expect(dayOf(page, 'Ada')).toContainText('Away today · Sick')
  await expect(dishes).toHaveCount(0)
  await button(page, 'Not sick after all').click()
  await expect(dishes).toBeVisible()
})

test('gold is given and taken with a reason, and undoing a gift that was spent shows a debt @wide', async ({
  page,
}) => {
  await openFamily(page, aFamily(), './gm/today')
  const open = () => button(dayOf(page, 'Ada'), 'Give or take').click()

  await open()
  await button(page, 'Give 5 gold').click()
  await expectGold(page, { Ada: 5 })
  await button(page.getByTestId('undo-bar'), 'Undo').click()
  await expectGold(page, { Ada: 0 })

  await open()
  await page.getByLabel('Gold').fill('12')
  await button(page, 'Give it').click()
  await expect(page.getByText('Reason is empty.')).toBeVisible()
  await page.getByLabel('Reason').fill('Helped <i>Gran</i>')
  await button(page, 'Give it').click()
  await expectGold(page, { Ada: 12 })

  await open()
  await page.getByRole('radio', { name: 'Take' }).check()
  await page.getByLabel('Gold').fill('13')
  await page.getByLabel('Reason').fill('A comic')
  await button(page, 'Take it').click()
  await expect(page.getByText('Gold: this hero has only 12.')).toBeVisible()
  await page.getByLabel('Gold').fill('7')
  await button(page, 'Take it').click()
  await expectGold(page, { Ada: 5 })

  await open()
  await button(page, 'Given and taken before').click()
  await button(page.getByTestId('grant-row').filter({ hasText: 'Helped <i>Gran</i>' }), 'Undo').click()
  await expect(page.getByTestId('grant-row')).toContainText(['-7 gold'])
  await expectAccessibleInBothThemes(page)
  await button(page, 'Close').click()
  await expect(dayOf(page, 'Ada')).toContainText('Owes 7 gold')
})

test('a forgotten stretch is marked done or forgiven, back into a closed month @wide', async ({ page }) => {
  const family = aFamily({ quests: [aQuest()] })
  family.claimOn(daysFrom(MONDAY, '2026-09-27'))
  await openFamily(page, family.goTo('2026-10-09'), './gm/today')
  await button(page, 'Catch up').click()

  await button(page, 'Dishes, Mon, Oct 5: Missed').click()
  await button(page, 'Tue 6').click()
  await expectAccessibleInBothThemes(page)
  await button(page, 'Mark 2 done').click()
  await button(page, 'Dishes, Tue, Oct 6: Done. Tap to undo').click()
  await button(page, 'Forgive all 5').click()
  await expect(dayOf(page, 'Ada')).toContainText('Nothing missed')
  await undo(page)
  await button(page, 'Forgive all 5').click()

  await button(page, 'Earlier week').click()
  await expect(page.getByRole('img', { name: 'Dishes, Sat, Sep 26: Waiting' })).toBeVisible()
  await button(page, 'Pick them all').click()
  await button(page, 'Mark 5 done').click()
  await expect(dayOf(page, 'Ada')).toContainText('Nothing missed')
  await expectStreakOnToday(page, 20)
  await expectGold(page, { Ada: 30 })
})

test('days away are said back in words, mend a streak, and can be ended or removed @wide', async ({
  page,
}) => {
  const family = aFamily({ quests: [aQuest()] })
  family.claimOn([MONDAY, '2026-09-15', '2026-09-18'])
  await openFamily(page, family, './gm/away')
  const rows = page.getByTestId('away-row')

  await button(page, 'Add days away').click()
  await page.getByLabel('First day').fill('2026-09-16')
  await page.getByLabel('Last day').fill('2026-09-15')
  await button(page, 'Save').click()
  await expect(page.getByText('Last day is before the first day.')).toBeVisible()
  await page.getByLabel('Last day').fill('2026-09-17')
  await button(page, 'Save').click()
  await expect(rows).toContainText(['Everyone is away from Wed, Sep 16 to Thu, Sep 17.'])

  await button(page, 'Add days away').click()
  await page.getByLabel('The whole family').uncheck()
  await page.getByLabel('Ben').check()
  await page.getByLabel('Repeats').check()
  await page.getByLabel('First day').fill(MONDAY)
  await page.getByLabel('Evening').uncheck()
  await page.getByLabel('What for').fill(ODD_NAME)
  await expect(page.getByTestId('said-back')).toHaveText(
    'Ben is away for seven days every other week, from Mon, Sep 14, in the morning and afternoon.',
  )
  await expectAccessibleInBothThemes(page)
  await button(page, 'Save').click()

  const pattern = rows.filter({ hasText: ODD_NAME })
  await button(pattern, 'End').click()
  await expectAccessibleInBothThemes(page)
  await button(page.locator('ion-modal'), 'End').click()
  await expect(pattern).toContainText('from Mon, Sep 14 to Thu, Sep 17')
  await expectAccessibleInBothThemes(page)
  await button(pattern, 'Remove').click()
  await button(page.locator('ion-modal'), 'Remove').click()
  await expect(rows).toHaveCount(1)
  await expectStreakOnToday(page, 3)
})

test('catching up warns before a First come quest pays twice, and keeps the hero’s name in sight @wide', async ({
  page,
}) => {
  const daily = ['Bed', 'Dishes', 'Piano', 'Teeth'].map((title) => aQuest({ title }))
  const family = aFamily({
    quests: [...daily, aQuest({ title: 'Cat', heroIds: ['ada', 'ben'], sharing: 'first-come' })],
  })
  family.claim('ada', 'Bed')
  await openFamily(page, family.goTo('2026-09-20'), './gm/catch-up')
  await expect(page.getByRole('img', { name: 'Bed, Mon, Sep 14: Waiting' })).toBeVisible()
  await button(page, 'Teeth, Mon, Sep 14: Missed').evaluate((cell) =>
    cell.scrollIntoView({ block: 'center' }),
  )
  await expect(page.getByRole('heading', { name: 'Ada' })).toBeInViewport()

  for (const name of ['Ada', 'Ben']) await button(dayOf(page, name), 'Cat, Mon, Sep 14: Missed').click()
  await expect(page.getByText('Marking done pays each of them.')).toBeVisible()
  for (const name of ['Ada', 'Ben']) await button(dayOf(page, name), 'Cat, Mon, Sep 14: Missed').click()
  await button(page, 'Forgive all 35').click()
  await expect(page.getByTestId('undo-bar')).toContainText('Forgiven: 35 quests')
  await expect(button(page, 'Teeth, Mon, Sep 14: Forgiven. Tap to undo')).toBeVisible()
})

test('the reports show what was done and missed, and are accessible', async ({ page }) => {
  const family = aFamily({ quests: [aQuest()] })
  family.approve(family.claim())
  await openFamily(page, family.goTo('2026-09-17'), './gm/reports')
  await expect(page.getByTestId('missed-quest')).toContainText('Missed 2 of 3')
  await expect(page.locator('[data-pot=purse]')).toHaveText('5')
  await expectAccessibleInBothThemes(page)
})
