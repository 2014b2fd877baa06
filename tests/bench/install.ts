import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { BrowserContext } from '@playwright/test'
import { launchProfile } from '../e2e/support/browser'
import { untilReadyOffline } from '../e2e/support/pwa'
import { startServer } from '../e2e/support/server'
import { setDate } from './probes'
import type { Setting } from './section'

export interface Installed {
  context: BrowserContext
  url: string
  /** From choosing the backup file to the hero picker, in ms and not throttled. */
  restoreMs: number
}

export async function openProfile(profile: string, at: number) {
  const { context, page } = await launchProfile(profile, { timezoneId: 'UTC', locale: 'en-US' })
  context.setDefaultTimeout(600_000)
  await setDate(context, at)
  return { context, page }
}

/** A browser profile of its own, with the app in its service worker and a family restored through the screens. */
export async function install(profile: string, url: string, at: number, backup?: string): Promise<Installed> {
  const { context, page } = await openProfile(profile, at)
  await page.goto(backup ? `${url}restore` : url)
  await untilReadyOffline(page)
  const start = performance.now()
  if (backup) {
    writeFileSync(`${profile}.json`, backup)
    await page.locator('input[type=file]').setInputFiles(`${profile}.json`)
    await page.getByRole('button', { name: 'Restore', exact: true }).click()
    await page.waitForURL('**/heroes')
  }
  const restoreMs = performance.now() - start
  await page.goto('about:blank')
  return { context, url, restoreMs }
}

/** Installed from a server of its own, until the section ends. */
export async function served({ folder, now, atEnd }: Setting, name: string, dir: string, backup?: string) {
  const server = await startServer({ dir })
  atEnd(() => server.stop())
  const app = await install(join(folder, name), server.url, now(), backup)
  atEnd(() => app.context.close())
  return app
}
