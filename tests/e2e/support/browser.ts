import { chromium, type BrowserContext, type LaunchOptions, type Page } from '@playwright/test'
import { findChromium, findHeadlessShell } from '../../../scripts/lib/chromium.js'

/** The whole browser, as a family has it. */
export const launchOptions: LaunchOptions = {
  executablePath: findChromium(),
  // Left alone, Chromium calls its maker's servers at every start.
  args: ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--no-first-run'],
}

/** The same engine without a browser's own tabs and toolbars, which cost a third of a test's time. */
export const lightLaunchOptions: LaunchOptions = {
  ...launchOptions,
  executablePath: findHeadlessShell() ?? launchOptions.executablePath,
}

type ProfileOptions = Parameters<typeof chromium.launchPersistentContext>[1]

export interface ProfileBrowser {
  context: BrowserContext
  page: Page
  /** Quits in good order, which flushes storage to disk. Does nothing after `kill`. */
  close(): Promise<void>
  /** SIGKILLs every process of this browser, so that nothing is flushed. */
  kill(): Promise<void>
  /** Finds the processes now, and gives a `kill` that strikes at once. */
  aim(): Promise<() => Promise<void>>
}

async function processIds(context: BrowserContext): Promise<{ main: number; all: number[] }> {
  const session = await context.browser()!.newBrowserCDPSession()
  const { processInfo } = await session.send('SystemInfo.getProcessInfo')
  await session.detach()
  const main = processInfo.find(({ type }) => type === 'browser')!.id
  return { main, all: processInfo.map(({ id }) => id) }
}

function signal(pid: number, name: 'SIGKILL' | 0): boolean {
  try {
    return process.kill(pid, name)
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ESRCH') return false
    throw error
  }
}

/** Starts a browser whose storage lives in `profileDir`, so a later one can reopen it. */
export async function launchProfile(
  profileDir: string,
  options: ProfileOptions = {},
): Promise<ProfileBrowser> {
  const context = await chromium.launchPersistentContext(profileDir, {
    ...launchOptions,
    hasTouch: true,
    viewport: { width: 820, height: 1180 },
    ...options,
  })
  const closed = new Promise((resolve) => context.once('close', resolve))
  async function aim() {
    const { main, all } = await processIds(context)
    return async () => {
      for (const pid of [main, ...all]) signal(pid, 'SIGKILL')
      await closed
      // The profile stays locked until the main process is gone.
      while (signal(main, 0)) await new Promise((resolve) => setTimeout(resolve, 20))
    }
  }
  return {
    context,
    page: context.pages()[0] ?? (await context.newPage()),
    close: () => context.close(),
    kill: async () => (await aim())(),
    aim,
  }
}
