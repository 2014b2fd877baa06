import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { chromium } from '@playwright/test'
import { SIZES, startDemo, unlock } from '../e2e/support/app'
import { launchOptions } from '../e2e/support/browser'
import { button, chooseHero, claim, startFight, winFight } from '../e2e/support/play'
import { startServer } from '../e2e/support/server'
import { bytesNeeded } from './bytes'
import { newFamily } from './families'
import { type Installed, served } from './install'
import { launch } from './probes'
import { ratioRow, sizeRow } from './report'
import type { Section } from './section'
import { CARD, interleaved, PORTAL, throttled } from './timings'

const START = '.welcome button'

/** Plays the main job, and gives every file that is then in any of the site's caches. */
async function cachedForMainJob({ context, url }: Installed): Promise<string[]> {
  const page = await context.newPage()
  await startDemo(page, url)
  await chooseHero(page, 'Owl')
  await claim(page, 'Make your bed')
  await startFight(page, 'Feed the cat')
  await winFight(page)
  await page.goto(`${url}gm/approvals`)
  await unlock(page)
  await button(page, 'Approve').first().click()
  await page.waitForTimeout(15_000)
  return page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()))
    return all.flat().map((request) => new URL(request.url).pathname)
  })
}

/** What a first visit fetches, and how soon it can be tapped. */
export const visit: Section = async (setting) => {
  const { site, today, runs, atEnd } = setting
  const visitor = await served(setting, 'visitor', site)
  const family = await served(setting, 'new', site, newFamily(today).text)
  const sizes = [
    sizeRow('JS and CSS, gzip: welcome page', await bytesNeeded(visitor, site, '', START), 130),
    sizeRow('JS and CSS, gzip: hero picker', await bytesNeeded(family, site, '', '.hero-choice'), 130),
    sizeRow('JS and CSS, gzip: portal', await bytesNeeded(family, site, PORTAL, CARD), 130),
  ]
  const files = [...(await cachedForMainJob(visitor)), '/sw.js'].map((path) => readFileSync(join(site, path)))
  const total = (size: (file: Buffer) => number) => files.reduce((sum, file) => sum + size(file), 0)
  await Promise.all([visitor, family].map(({ context }) => context.close()))

  const empty = await startServer({ dir: setting.emptySite() })
  atEnd(() => empty.stop())
  const browser = await chromium.launch(launchOptions)
  atEnd(() => browser.close())
  async function firstVisit(url: string, control: string) {
    const context = await browser.newContext({ hasTouch: true, viewport: SIZES.tablet })
    const time = await throttled({ context }, async (page) => (await launch(page, url, control)).painted)
    await context.close()
    return time
  }
  const [ours, base] = await interleaved(runs, [
    () => firstVisit(visitor.url, START),
    () => firstVisit(empty.url, 'ion-button'),
  ])

  return {
    rows: [
      ...sizes,
      ratioRow('First visit to the first tap: against an empty Ionic app', ours, base, 'ms', 1.2),
      sizeRow(
        'All that the service worker fetches for the main job, gzip',
        total((file) => Math.min(file.length, gzipSync(file).length)),
        2500,
      ),
    ],
    notes: [
      `${runs} interleaved first visits, each with empty caches.`,
      `The worker’s ${files.length} files take ${(total(({ length }) => length) / 1e6).toFixed(1)} MB unpacked.`,
    ],
  }
}
