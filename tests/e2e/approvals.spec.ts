import type { Locator, Page } from '@playwright/test'
import { tickChore } from '@/services/quests/claims'
import { aQuest, EVERYONE, MONDAY, PIN } from '@tests/support/builders'
import { aFamily } from '@tests/support/family'
import { SIZES, unlock } from './support/app'
import {
  button,
  expectAccessibleInBothThemes,
  expectGold,
  ODD_NAME,
  openFamily,
  openTab,
  restoreFamily,
} from './support/seed'
import { expect, test } from './support/server'

test.use({ viewport: SIZES['small-phone'] })

const claims = (page: Page, hasText = '') => page.getByTestId('claim-row').filter({ hasText })
const verdicts = (page: Page, hasText = '') => page.getByTestId('verdict-row').filter({ hasText })
const bar = (page: Page) => page.getByTestId('undo-bar')
const showAnswered = (page: Page) => page.getByRole('button', { name: 'Paid or sent back' }).click()

/** Taps the first of `choices` that is offered, with no scrolling, until `goal` shows. */
async function tapsUntil(goal: Locator, choices: Locator[]) {
  const offered = choices.reduce((all, each) => all.or(each))
  let taps = 0
  await offered.first().waitFor()
  while (taps < 5 && !(await goal.isVisible())) {
    const counts = await Promise.all(choices.map((each) => each.count()))
    const at = counts.findIndex((count) => count > 0)
    await expect(choices[at].first()).toBeInViewport()
    await choices[at].first().tap()
    taps++
    await expect
      .poll(async () => {
        const now = await Promise.all(choices.map((each) => each.count()))
        return (await goal.isVisible()) || (now.some(Boolean) && String(now) !== String(counts))
      })
      .toBe(true)
  }
  return taps
}

test('a claim is two taps from a new hero’s portal, and the approvals clear in one after the PIN', async ({
  page,
}) => {
  const family = aFamily({ quests: [aQuest({ heroIds: EVERYONE })] })
  for (const heroId of ['ben', 'cy']) family.claim(heroId)
  await restoreFamily(page, family)

  await page.getByRole('button', { name: 'Ada' }).tap()
  const card = (state: string) => page.locator(`[data-testid=quest-card][data-state=${state}]`)
  expect(await tapsUntil(card('waiting'), [button(page, 'I did it'), card('open')])).toBe(2)

  await button(page, 'Swap hero').tap()
  await page.getByRole('button', { name: 'Game Master' }).tap()
  await unlock(page, PIN)
  await expect(claims(page)).toHaveCount(3)
  const caughtUp = page.getByRole('heading', { name: 'All caught up' })
  expect(await tapsUntil(caughtUp, [button(page, 'Approve all'), button(page, 'Approve')])).toBe(1)
})

test('a verdict takes one tap, can be given a note, and can be undone', async ({ page }) => {
  const family = aFamily({ heroes: { cy: { name: ODD_NAME } }, quests: [aQuest({ heroIds: EVERYONE })] })
  for (const heroId of EVERYONE) family.wait(1).claim(heroId)
  await openFamily(page, family, './gm/approvals')
  await expect(claims(page)).toContainText(['Ada 8:01 AM', 'Ben', ODD_NAME])

  await button(claims(page, 'Ada'), 'Approve').dblclick()
  await expect(claims(page)).toHaveCount(2)
  await expect(bar(page)).toContainText('Approved: Dishes (Ada)')
  await expectAccessibleInBothThemes(page)
  await button(page, 'Undo').click()
  await expect(claims(page)).toHaveCount(3)

  await button(claims(page, 'Ben'), 'Send back').click()
  await button(page, 'Nearly there!').click()
  await expect(bar(page).locator('q')).toHaveText('Nearly there!')

  await button(claims(page, ODD_NAME), 'Send back').click()
  await button(page, 'Add a note').click()
  await page.getByLabel('Note', { exact: true }).fill('x'.repeat(501))
  await button(page, 'Save').click()
  await expect(page.getByText('Note is too long.')).toBeVisible()
  await expectAccessibleInBothThemes(page)
  await page.getByLabel('Note', { exact: true }).fill('<b>Dry</b> the pans')
  await button(page, 'Save').click()

  const details = claims(page, 'Ada').getByRole('button', { name: 'Dishes' })
  for (const close of [() => button(page, 'Close').click(), () => page.keyboard.press('Escape')]) {
    await details.press('Enter')
    await expect(page.locator('ion-modal')).toBeFocused()
    await close()
    await expect(page.locator('ion-modal')).toHaveCount(0)
    await expect(details).toBeFocused()
  }

  await details.click()
  await button(page, 'Pay more or less').click()
  await page.getByLabel('Gold').fill('lots')
  await page.getByLabel('Cheer or note').fill('Sparkling!')
  await button(page.locator('ion-modal'), 'Approve').click()
  await expect(page.getByText('Gold must be a whole number from 0 to 10,000.')).toBeVisible()
  await expectAccessibleInBothThemes(page)
  await page.getByLabel('Gold').fill('9')
  await button(page.locator('ion-modal'), 'Approve').click()

  await expect(page.getByRole('heading', { name: 'All caught up' })).toBeVisible()
  await showAnswered(page)
  await expect(verdicts(page)).toContainText(['Sparkling!', '<b>Dry</b> the pans', 'Nearly there!'])
  await expectAccessibleInBothThemes(page)
  await openTab(page, 'Today')
  await expectGold(page, { Ada: 9, Ben: 0 })
})

test('Approve all leaves rivals and odd clocks to be judged, and pays a whole team', async ({ page }) => {
  const quests = [
    aQuest(),
    aQuest({ title: 'Cat', heroIds: EVERYONE, sharing: 'first-come' }),
    aQuest({ title: 'Garden', heroIds: EVERYONE, sharing: 'team' }),
  ]
  const family = aFamily({ quests })
  family.goTo('2026-09-16').goTo(MONDAY).claim('ada', 'Dishes')
  family.latestDay = MONDAY
  family.claim('ada', 'Cat')
  family.claim('ben', 'Cat')
  family.must(tickChore, { ...family.share('ben', 'Garden'), choreId: 'step-1', ticked: true })
  family.must(tickChore, { ...family.share('cy', 'Garden'), choreId: 'step-3', ticked: true })
  family.claim('cy', 'Garden')
  await openFamily(page, family, './gm/approvals')

  await expect(page.getByTestId('contest').getByTestId('claim-row')).toContainText(['Ada', 'Ben'])
  await expect(claims(page, 'Garden')).toContainText('Ben ticked: Step 1')
  await expect(claims(page, 'Dishes')).toContainText('The device’s clock had been set back')
  await button(page, 'Approve all').click()
  await expect(claims(page)).toHaveCount(3)
  await button(page, 'Undo').click()
  await expect(claims(page)).toHaveCount(4)
  await button(page, 'Approve all').click()
  await expect(bar(page)).toContainText('Approved 1 quest. 3 marked claims still need a look.')
  await expect(claims(page)).toHaveCount(3)
  await expectAccessibleInBothThemes(page)

  await button(claims(page, 'Ben'), 'Approve').click()
  await expect(claims(page, 'Cat')).toContainText(['Also claimed by Ben'])
  await openTab(page, 'Today')
  await expectGold(page, { Ada: 0, Ben: 10, Cy: 5 })
})

test('a verdict from a closed month can be undone, and pay that needed no approval revoked @wide', async ({
  page,
}) => {
  const family = aFamily({ quests: [aQuest(), aQuest({ title: 'Teeth', needsApproval: false })] })
  family.approve(family.claim('ada', 'Dishes'))
  family.approve(family.goTo('2026-09-15').claim('ada', 'Dishes'))
  family.goTo('2026-11-20').claim('ada', 'Teeth')
  await openFamily(page, family, './gm/approvals')

  await showAnswered(page)
  await expect(verdicts(page)).toContainText(['Paid without approval'])
  await button(page, 'Revoke').click()
  await expect(verdicts(page)).toContainText(['Sent back'])

  await button(page, 'Look further back').click()
  await button(verdicts(page, 'Sep 14'), 'Undo').click()
  await expect(claims(page)).toContainText(['Sep 14'])
  await openTab(page, 'Today')
  await expectGold(page, { Ada: 5 })
})

/** Gives what the second tap hit. The page's time stands still, so it is in time however slow the machine is. */
async function slowDoubleTap(page: Page, target: Locator, between: () => Promise<void>) {
  await target.click({ trial: true })
  const { x, y } = (await target.boundingBox())!
  await page.addStyleTag({ content: '.item-row { transition: none !important }' })
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 })
  await page.mouse.click(x + 20, y + 20)
  await between()
  const hitsPage = await page.evaluate(
    ([x, y]) => document.elementFromPoint(x, y)!.closest('main') !== null,
    [x + 26, y + 24],
  )
  await page.mouse.click(x + 26, y + 24)
  await devtools.send('Animation.setPlaybackRate', { playbackRate: 1 })
  return hitsPage ? 'the page' : 'the shield'
}

test('a slow double tap acts once, and the next row can still be approved', async ({ page }) => {
  const family = aFamily({ quests: [aQuest({ heroIds: EVERYONE })] })
  for (const heroId of EVERYONE) family.wait(1).claim(heroId)
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await openFamily(page, family, './gm/approvals')
  const approve = button(claims(page, 'Ada'), 'Approve')
  const left = (count: number) => () => expect(claims(page)).toHaveCount(count)
  await slowDoubleTap(page, approve, left(2))
  // The bar shrinks after an undo, and leaves a row under the finger.
  expect(await slowDoubleTap(page, button(bar(page), 'Undo'), left(3))).toBe('the shield')
  await approve.click()

  await button(claims(page, 'Ben'), 'Send back').click()
  await expect(claims(page)).toHaveCount(1)
  await button(claims(page, 'Cy'), 'Approve').click()
  await openTab(page, 'Today')
  await expectGold(page, { Ada: 5, Ben: 0, Cy: 5 })
})

test('a claim says so when its rival was sent back @wide', async ({ page }) => {
  const family = aFamily({ quests: [aQuest({ heroIds: EVERYONE, sharing: 'first-come' })] })
  family.claim('ada')
  family.claim('ben')
  await openFamily(page, family, './gm/approvals')
  await button(claims(page, 'Ada'), 'Send back').click()
  await expect(claims(page)).toContainText(['Also claimed by Ada, but you sent that back'])
})
