import type { CDPSession, Page } from '@playwright/test'
import { untilStill } from '../e2e/support/app'
import type { Installed } from './install'
import { launch, untilRecordOpen } from './probes'

export const CPU_SLOWDOWN = 4
export const PORTAL = 'hero/ada/portal'
export const CARD = '[data-testid=quest-card]'

/** The dock comes with the rest of the page, after the first cards. */
export const WHOLE_PORTAL = '.hero-dock'

/** Each is measured in turn, in an order that shifts. Chromium caches compiled code, so two rounds are thrown away. */
export async function interleaved<const Turns extends (() => Promise<unknown>)[]>(
  runs: number,
  turns: Turns,
) {
  const results = turns.map((): unknown[] => [])
  for (let round = -1; round <= runs; round++) {
    console.error(round > 0 ? `Run ${round} of ${runs}` : 'Warming up')
    for (const place of turns.keys()) {
      const index = (place + round + 1) % turns.length
      const result = await turns[index]!()
      if (round > 0) results[index]!.push(result)
    }
  }
  return results as { [Index in keyof Turns]: Awaited<ReturnType<Turns[Index]>>[] }
}

export async function throttled<Result>(
  { context }: Pick<Installed, 'context'>,
  work: (page: Page, session: CDPSession) => Promise<Result>,
) {
  const page = await context.newPage()
  const session = await context.newCDPSession(page)
  await session.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN })
  const result = await work(page, session)
  await page.close()
  return result
}

export const launchEmptyApp = (app: Installed) =>
  throttled(app, async (page) => (await launch(page, app.url, 'ion-button')).painted)

/** Waits for the snapshot that follows each change, so that it falls into no measurement. */
const untilSnapshot = (page: Page, since: number) =>
  page.waitForFunction(
    (at) => JSON.parse(localStorage.getItem('chorebound.family.snapshot')!).snapshot.savedAt > at,
    since,
    { polling: 250 },
  )

const pageTime = (page: Page) => page.evaluate(() => Date.now())

/** From the tap on "I did it" to the frame with the cheer, which is shown only once the claim is on disk. */
async function timeClaim(page: Page): Promise<number> {
  await page.locator(CARD).first().tap()
  const didIt = page.getByRole('button', { name: 'I did it' })
  await didIt.waitFor()
  await untilStill(page)
  const timing = await page.evaluateHandle(() => ({
    tapped: new Promise<number>((resolve) =>
      addEventListener('click', () => resolve(performance.now()), true),
    ),
    shown: sight('[data-testid=cheer]'),
  }))
  await didIt.tap()
  return timing.evaluate(async ({ tapped, shown }) => (await shown).painted - (await tapped))
}

/** Leaves the board as it was for the next run. */
async function takeClaimBack(page: Page): Promise<void> {
  const waiting = page.locator(`${CARD}[data-state=waiting]`)
  await waiting.tap()
  const before = await pageTime(page)
  await page.getByRole('button', { name: 'not done yet' }).tap()
  await waiting.waitFor({ state: 'detached' })
  await untilSnapshot(page, before)
}

export const launchAndClaim = (app: Installed) =>
  throttled(app, async (page, session) => {
    const { painted: board } = await launch(page, app.url + PORTAL, CARD, WHOLE_PORTAL)
    const { painted: whole } = await page.evaluate(() => wholeScreen)
    const record = await untilRecordOpen(page)
    await untilSnapshot(page, await page.evaluate(() => Date.now() - performance.now()))
    await session.send('HeapProfiler.collectGarbage')
    const { usedSize, backingStorageSize = 0 } = await session.send('Runtime.getHeapUsage')
    const claim = await timeClaim(page)
    await takeClaimBack(page)
    return { board, whole, record, claim, heap: (usedSize + backingStorageSize) / 1e6 }
  })
