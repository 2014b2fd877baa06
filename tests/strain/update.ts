import { equal } from 'node:assert'
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { DAY_MS } from '@/services/calendar/days'
import { button, startFight, winFight } from '../e2e/support/play'
import { untilReadyOffline } from '../e2e/support/pwa'
import { startServer } from '../e2e/support/server'
import type { Strain } from './Rig'

/** The app tries to switch every two seconds. */
const TWO_TRIES_MS = 2200

/** Like a new build, it gives every script a new name, and leaves none of the old. Names keep their length, and so packs their size. */
function publish(site: string, dir: string, version: number): void {
  rmSync(dir, { recursive: true, force: true })
  cpSync(site, dir, { recursive: true })
  const scripts = new Set(readdirSync(join(dir, 'assets')).filter((name) => name.endsWith('.js')))
  const renamed = (name: string) => (scripts.has(name) ? `${name.slice(0, -5)}v${version % 10}.js` : name)
  for (const path of readdirSync(dir, { recursive: true, encoding: 'utf8' })) {
    if (!/\.(js|html|json)$/.test(path)) continue
    const text = readFileSync(join(dir, path), 'utf8')
      .replace(/(?<=[/"'`])[\w.-]+\.js\b/g, renamed)
      .replace(/(?<=url:"[\w.]+\.(html|json)",revision:")/g, `v${version}`)
    writeFileSync(join(dir, path), text)
  }
  for (const name of scripts) renameSync(join(dir, 'assets', name), join(dir, 'assets', renamed(name)))
}

const runs = (version: number) => `script[src$="v${version % 10}.js"]`
const untilOn = (page: Page, version: number) => page.locator(runs(version)).waitFor({ state: 'attached' })

/** Publishes `count` versions, each while one tab is in a fight and another on the picker. */
export const update: Strain = async (rig, count) => {
  const dir = join(rig.setting.folder, 'site')
  publish(rig.setting.site, dir, 0)
  const server = await startServer({ dir })
  try {
    rig.url = server.url
    await rig.newDevice('allow')
    const { page } = rig
    await untilReadyOffline(page)
    const other = await rig.browser!.context.newPage()
    await rig.open('/heroes', other)
    for (let version = 1; version <= count; version++) {
      await rig.visit('/hero/di/portal')
      await startFight(page, 'Table')
      await page.getByRole('checkbox').first().click()

      publish(rig.setting.site, dir, version)
      await other.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))
      await other.evaluate(async () => {
        const registration = await navigator.serviceWorker.ready
        while (!registration.waiting) await new Promise((resolve) => setTimeout(resolve, 50))
      })
      await other.waitForTimeout(TWO_TRIES_MS)
      // The old version's files are gone from the server, and its pages must still open.
      await other.evaluate(() => window.inside.router.push('/credits').then(() => null))
      for (const tab of [page, other]) equal(await tab.locator(runs(version - 1)).count(), 1)

      await winFight(page)
      await other.waitForTimeout(TWO_TRIES_MS)
      equal(await page.getByTestId('victory').count(), 1, 'The update cut the victory short')
      await button(page, 'Hooray!').click()
      for (const tab of [page, other]) {
        await untilOn(tab, version)
        await rig.untilOpen(tab)
      }
      await rig.audit()
      await rig.moveClock(DAY_MS)
    }
  } finally {
    await server.stop()
  }
  return `${count} updates with two tabs open, one of them in a fight; ${rig.promises.confirmed} confirmed actions kept`
}
