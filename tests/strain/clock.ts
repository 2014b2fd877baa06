import { deepStrictEqual } from 'node:assert'
import type { Page } from '@playwright/test'
import { DAY_MS } from '@/services/calendar/days'
import { button, claim } from '../e2e/support/play'
import { ERRANDS, PARTS } from './parts'
import type { Rig, Strain } from './Rig'

const YEAR = 365 * DAY_MS

/** An ambush, or the end of a fight that a jump has cut short. */
const dismissDialogs = (page: Page) =>
  page.addLocatorHandler(page.locator('.play-dialog [role=dialog]'), (dialog) => dialog.press('Escape'), {
    noWaitAfter: true,
  })

async function claimTable(rig: Rig): Promise<void> {
  await rig.visit('/hero/di/portal')
  await claim(rig.page, 'Table')
}

/** Sets the clock a year ahead, plays, sets it back and plays on, `count` times. The app is open for some changes. */
export const clock: Strain = async (rig, count) => {
  const { dice } = rig
  const parts = [...ERRANDS, PARTS.town, PARTS.temples, PARTS.depths, PARTS.vale, PARTS.hero]

  async function jump(ms: number): Promise<void> {
    await rig.moveClock(ms)
    if (dice.chance(50)) await rig.open()
  }

  for (let round = 0; round < count; round++) {
    const part = parts[round % parts.length]!
    await rig.newDevice()
    await dismissDialogs(rig.page)
    const before = await rig.holdings()
    await jump(YEAR)
    deepStrictEqual(await rig.holdings(), before)
    await claimTable(rig)
    await rig.play(part, rig.setting.playTaps)
    await rig.audit()

    await jump(-YEAR)
    await rig.audit()
    await rig.visit('/gm/approvals')
    await button(rig.page, 'Today’s date is right').click()
    await rig.page.waitForFunction(() => !window.inside.family.isClockBehind)
    await claimTable(rig)
    await rig.play(part, rig.setting.playTaps)
    await rig.audit()

    await jump(YEAR)
    await rig.visit('/hero/di/portal')
    // Random play on the parent's side may have sent that claim back, which opens it again.
    const cards = rig.page.getByTestId('quest-card')
    await cards.first().waitFor()
    const unclaimed = cards.and(rig.page.locator('[data-state=open]')).filter({ hasNotText: 'One more go' })
    deepStrictEqual(await unclaimed.allTextContents(), [])
    await rig.audit()
  }
  return `${count} trips a year ahead and back; ${rig.promises.confirmed} confirmed actions kept`
}
