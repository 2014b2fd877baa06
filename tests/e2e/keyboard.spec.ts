import { unlock } from './support/app'
import { button, card, expectValues, MORNING, setTime } from './support/play'
import { expect, test } from './support/server'
import { field } from './support/setup'

// A window of 1280 by 800, zoomed to 200%.
test.use({ timezoneId: 'UTC', hasTouch: false, viewport: { width: 640, height: 400 }, deviceScaleFactor: 2 })

const PIN = '80417'
const MOST_TABS = 60

/** What a person would miss: the focused control out of sight or under another, or a page that scrolls sideways. */
function faultOfFocus(element) {
  const { x, y, width, height } = element.getBoundingClientRect()
  const onTop = document.elementFromPoint(x + width / 2, y + height / 2)
  if (!onTop) return 'off the screen'
  if (!(element.closest('label') ?? element).contains(onTop)) return `under ${onTop.outerHTML.slice(0, 120)}`
  return document.documentElement.scrollWidth > innerWidth ? 'scrolls sideways' : null
}

async function tabTo(target) {
  await expect(target).toBeEnabled()
  const isFocused = () => target.evaluate((element) => element === document.activeElement)
  for (let tabs = 0; tabs < MOST_TABS && !(await isFocused()); tabs++)
    await target.page().keyboard.press('Tab')
  await expect(target).toBeFocused()
  await expect.poll(() => target.evaluate(faultOfFocus), { message: String(target) }).toBeNull()
}

test('the main job is done by keyboard alone, at 200% zoom @wide', async ({ page }) => {
  const link = (name) => page.getByRole('link', { name, exact: true })
  async function press(target, key = 'Enter') {
    await tabTo(target)
    await page.keyboard.press(key)
  }
  async function type(label, text) {
    await tabTo(field(page, label))
    await page.keyboard.press('ControlOrMeta+A')
    await page.keyboard.type(text)
  }
  async function openGameMaster() {
    await press(button(page, /Game Master/))
    await unlock(page, PIN)
  }

  await setTime(page, MORNING)
  await page.goto('./')
  // The first screen is drawn again once the shell has come.
  await page.locator('ion-router-outlet .ion-page').waitFor()
  await press(button(page, 'Start our family'))
  await type('Family name', 'The Burrow')
  await type('PIN', PIN)
  await type('PIN again', PIN)
  await press(button(page, 'Next'))
  await press(button(page, 'I’ve written it down'))
  await type('Name', 'Wren')
  await type('Age', '7')
  await press(button(page, 'Next'))
  await press(button(page, 'Untick all'))
  await press(button(page, 'Start the adventure'))

  await openGameMaster()
  await press(link('Quests'))
  await press(button(page, /New quest/))
  await type('Title', 'Sweep the porch')
  await type('Step 1', 'Sweep')
  await press(page.getByRole('radio', { name: '2 star' }), 'ArrowRight')
  await press(button(page, 'Save'))
  await field(page, 'Title').waitFor({ state: 'detached' })
  await press(link('Play'))

  await press(button(page, /Wren/))
  await press(card(page, 'Sweep the porch'))
  await press(button(page, 'Fight'))
  await press(page.getByRole('checkbox'), 'Space')
  await press(button(page, 'Hooray!'))
  await press(button(page, 'Swap hero'))

  await openGameMaster()
  await press(page.getByTestId('claim-row').getByRole('button', { name: 'Approve' }))
  await expect(page.getByText('All caught up')).toBeVisible()
  await press(link('Play'))
  await press(button(page, /Wren.*Good news/))
  await press(button(page, 'Hooray!'))
  await expectValues(page, { xp: 30, gp: 8, ap: 15 })
})
