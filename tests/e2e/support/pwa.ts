import { execFileSync } from 'node:child_process'
import { expect, type Page } from '@playwright/test'

export function viteBuild(args: string[], env: NodeJS.ProcessEnv = {}) {
  const command = ['node_modules/vite/bin/vite.js', 'build', ...args, '--emptyOutDir', '--logLevel', 'error']
  execFileSync(process.execPath, command, { env: { ...process.env, ...env } })
}

/** Waits until the service worker has the whole app and serves this page. The server may then stop. */
export async function untilReadyOffline(page: Page) {
  const state = () => page.evaluate(() => navigator.serviceWorker.controller?.state)
  await expect.poll(state, { timeout: 90_000 }).toBe('activated')
}
