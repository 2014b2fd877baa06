import { setTimeout as sleep } from 'node:timers/promises'
import type { Locator, Page } from '@playwright/test'
import { unlock } from '../e2e/support/app'
import { PIN } from '../support/builders'
import { busyFamily } from './families'
import { type Installed, served } from './install'
import { untilRecordOpen } from './probes'
import { median, p95, timesRow } from './report'
import type { Section } from './section'
import { CARD, PORTAL, throttled } from './timings'

const ROUNDS = 4
/** Of the 35 claims that wait, each round approves this many. */
const TAPS = 8
/** Longer than a double tap is held off, and than the last tap's own motion. */
const PAUSE_MS = 1400

/** From the finger's lifting to the end of the next frame after its click. Text, as in `probes.ts`. */
const TIME_TAPS = `window.tapTimes = []
  addEventListener('click', ({ timeStamp }) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel()
    port1.onmessage = () => tapTimes.push(performance.now() - timeStamp)
    port2.postMessage(null)
  }), true)`

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })

/** Opens a page, and gives the button of each tap. */
type Job = (page: Page, url: string) => Promise<(tap: number) => Locator>

const plainButton: Job = async (page, url) => {
  await page.goto(url)
  return () => page.locator('ion-button')
}

const JOBS: Record<string, Job> = {
  async 'ticking a chore'(page, url) {
    await page.goto(url + PORTAL)
    await untilRecordOpen(page)
    // The last round's approvals may have brought a level or a badge.
    for (await sleep(2000); await page.getByRole('dialog').count(); await sleep(1000))
      await page.keyboard.press('Escape')
    await page.locator(`${CARD}[data-state=open]`).tap()
    await button(page, 'Fight').tap()
    // Two of its three steps are ticked, and unticked again.
    return (tap) => page.getByRole('checkbox').nth(tap % 2)
  },
  async approving(page, url) {
    await page.goto(`${url}gm/approvals`)
    await unlock(page, PIN)
    return () => page.getByTestId('claim-row').first().getByRole('button', { name: 'Approve' })
  },
  async 'a temple move'(page, url) {
    await page.goto(`${url}hero/ben/temple/wind`)
    return (tap) => button(page, tap % 2 ? 'Go south' : 'Go north')
  },
}

/** A fight that is left running would keep the hero from the next job. */
async function leaveFight(page: Page): Promise<void> {
  if (!page.url().endsWith('/battle')) return
  await button(page, 'Run Away').tap()
  for (const name of ['Run Away', 'My Quests'])
    await page.getByRole('dialog').getByRole('button', { name }).tap()
  await page.locator(CARD).first().waitFor()
}

const timeTaps = (app: Installed, job: Job): Promise<number[]> =>
  throttled(app, async (page) => {
    page.setDefaultTimeout(30_000)
    const targetOf = await job(page, app.url)
    await targetOf(0).waitFor()
    await sleep(3000)
    await page.evaluate(TIME_TAPS)
    for (let tap = 0; tap < TAPS; tap++) {
      // Playwright's own checks would run in the page as it is being timed, so the spot is found first.
      const { x, y, width, height } = (await targetOf(tap).boundingBox())!
      await sleep(200)
      await page.touchscreen.tap(x + width / 2, y + height / 2)
      await sleep(PAUSE_MS)
    }
    const times = await page.evaluate<number[]>('tapTimes')
    await leaveFight(page)
    return times
  })

/** How soon the screen answers the commonest taps. */
export const taps: Section = async (setting) => {
  const emptyApp = await served(setting, 'empty', setting.emptySite())
  const app = await served(setting, 'busy', setting.site, busyFamily(setting.today).text)
  const plain: number[] = []
  const times = new Map(Object.keys(JOBS).map((name): [string, number[]] => [name, []]))
  for (let round = 1; round <= Math.min(setting.runs, ROUNDS); round++) {
    console.error(`Taps, round ${round}`)
    plain.push(...(await timeTaps(emptyApp, plainButton)))
    for (const [name, job] of Object.entries(JOBS)) times.get(name)!.push(...(await timeTaps(app, job)))
  }
  if ([...times.values()].some(({ length }) => length !== plain.length))
    throw new Error('A tap was not timed.')

  const text = (all: number[]) => `${p95(all).toFixed(0)} ms (median ${median(all).toFixed(0)} ms)`
  return {
    rows: [...times].map(([name, all]) =>
      timesRow(
        `Tap to next paint, p95: ${name}`,
        p95(all) / p95(plain),
        `${text(all)} against ${text(plain)}`,
        2,
      ),
    ),
    notes: [`${plain.length} taps of each kind, against a plain button in an empty Ionic app.`],
  }
}
