import { deepStrictEqual } from 'node:assert'
import { join } from 'node:path'
import type { CDPSession, Page } from '@playwright/test'
import type { Saved } from '@/model/rows'
import { stateOf } from '@/model/state'
import { stateOfDocuments } from '@/storage/backup'
import { launchProfile, lightLaunchOptions, type ProfileBrowser } from '../e2e/support/browser'
import { Dice } from '../support/dice'
import { expectPaidOnce, type Holdings, holdingsOf } from './audit'
import { familyBackup, START } from './family'
import { monkey } from './page/monkey'
import { witness, type Word } from './page/witness'
import { type Part, startOf } from './parts'
import { Promises } from './Promises'

export interface Setting {
  /** The address of the built app, and its folder. */
  url: string
  site: string
  /** An empty folder, for profiles and a failure's screenshot. */
  folder: string
  seed: number
  count: number
  /** How many taps are played before and after a mishap. */
  playTaps: number
}

/** One way of breaking the app. It throws at the first fault, and otherwise says what was done. */
export type Strain = (rig: Rig, count: number) => Promise<string>

const LAST_TAPS = 25
/** Small enough for one write to exceed, which is how a disk is filled. */
export const QUOTA = 20_000_000

/** A family's device: a browser profile, its clock, and all that its pages have said. */
export class Rig {
  readonly dice: Dice
  readonly promises = new Promises()
  url: string
  browser?: ProfileBrowser
  page!: Page
  taps = 0
  /** Troubles with storage that the strain has caused, and that the app may tell of. */
  expected: string[] = []
  private readonly lastTaps: string[] = []
  private readonly faults: string[] = []
  private session!: CDPSession
  private clockShift = 0
  private profiles = 0

  constructor(readonly setting: Setting) {
    this.dice = new Dice(setting.seed)
    this.url = setting.url
  }

  /** Starts the browser on the present profile. */
  async launch(serviceWorkers: 'allow' | 'block' = 'block'): Promise<void> {
    this.browser = await launchProfile(join(this.setting.folder, `profile-${this.profiles}`), {
      ...lightLaunchOptions,
      args: [...lightLaunchOptions.args!, '--disable-gpu', '--disable-software-rasterizer'],
      deviceScaleFactor: 0.5,
      viewport: { width: 360, height: 640 },
      reducedMotion: 'reduce',
      locale: 'en-US',
      acceptDownloads: false,
      serviceWorkers,
    })
    const { context, page } = this.browser
    this.page = page
    context.setDefaultTimeout(60_000)
    context.on('weberror', (error) => this.faults.push(`Uncaught: ${error.error().stack}`))
    context.on('console', (message) => this.hear(message.type(), message.text()))
    // tsx names each function through a helper of its own, which the page lacks.
    await context.addInitScript(`window.__name = (named) => named; window.clockShift = ${this.clockShift}`)
    await context.addInitScript(witness)
    this.session = await context.newCDPSession(page)
    await this.setQuota(QUOTA)
  }

  async setQuota(quotaSize: number): Promise<void> {
    await this.session.send('Storage.overrideQuotaForOrigin', { origin: new URL(this.url).origin, quotaSize })
  }

  private hear(type: string, text: string): void {
    if (type === 'error') this.faults.push(`Logged: ${text}`)
    if (!text.startsWith('strain ')) return
    const word = JSON.parse(text.slice('strain '.length)) as Word
    this.promises.hear(word)
    if ('fault' in word) this.faults.push(word.fault)
    if (!('tapped' in word)) return
    this.taps += 1
    if (this.lastTaps.push(word.tapped) > LAST_TAPS) this.lastTaps.shift()
  }

  /** A new profile, with the family restored to it. */
  async newDevice(serviceWorkers?: 'allow'): Promise<void> {
    await this.browser?.close()
    this.profiles += 1
    this.clockShift = START - Date.now()
    this.promises.forget()
    await this.launch(serviceWorkers)
    await this.page.goto(`${this.url}restore`)
    const file = { name: 'backup.json', mimeType: 'text/plain', buffer: Buffer.from(familyBackup()) }
    await this.page.locator('input[type=file]').setInputFiles(file)
    await this.page.getByRole('button', { name: 'Restore', exact: true }).click()
    await this.page.waitForURL('**/heroes')
  }

  /** Loads the app afresh, and waits for its record. */
  async open(path = '/heroes', page = this.page): Promise<void> {
    await page.goto(this.url + path.slice(1))
    await this.untilOpen(page)
  }

  async untilOpen(page = this.page): Promise<void> {
    await page.waitForFunction(() => window.inside?.family.isOpen, null, { polling: 50 })
  }

  async moveClock(ms: number): Promise<void> {
    this.clockShift += ms
    await this.browser!.context.addInitScript(`window.clockShift = ${this.clockShift}`)
    await this.page.evaluate((shift) => {
      window.clockShift = shift
      window.inside?.family.tick()
    }, this.clockShift)
  }

  /** Goes there from the picker, without a reload. The Game Master's side is left unlocked. */
  async visit(path: string): Promise<void> {
    await this.page.evaluate(async (path) => {
      const { router, device } = window.inside
      device.note({ stayUnlocked: true })
      let hasLeft = false
      void router.replace('/heroes').then(() => (hasLeft = true))
      for (let waits = 0; !hasLeft || document.querySelector('.ion-page-invisible'); waits++) {
        if (waits > 1000) throw new Error(`There is no way out of ${location.pathname}`)
        await new Promise((resolve) => setTimeout(resolve, 30))
        const buttons = [...document.querySelectorAll('button')]
        buttons.find(({ textContent }) => textContent.trim() === 'Discard changes')?.click()
      }
      await router.push(path)
    }, path)
  }

  /** Up to this many random taps, on the page that is open. */
  async tapAbout({ within, favours, pause = 20 }: Part, taps: number): Promise<void> {
    await this.page.evaluate(monkey, { seed: this.dice.whole(0, 2 ** 30), taps, within, favours, pause })
  }

  /** This many random taps in a part, starting again whenever they lead out of it. */
  async play(part: Part, taps: number): Promise<void> {
    for (let goal = this.taps + taps, idle = 0; this.taps < goal;) {
      const before = this.taps
      try {
        await this.visit(startOf(part, this.dice))
        await this.tapAbout(part, goal - this.taps)
      } catch (error) {
        // A back gesture on the heels of another step back can leave the app, as it would any site.
        const hasLeft = /context was destroyed/.test(String(error))
        if (!hasLeft || !this.lastTaps.slice(-3).some((tap) => tap.endsWith('gesture'))) throw error
        await this.page.waitForLoadState()
        await this.open()
      }
      await this.expectNoFault()
      idle = this.taps > before ? 0 : idle + 1
      if (idle > 20) throw new Error(`No page opens at ${part.starts.join(' or ')}`)
    }
  }

  /** The trouble that the app is telling of, which is then dismissed. */
  takeTrouble(): Promise<string | null> {
    return this.page.evaluate(() => {
      const { trouble } = window.inside.notices
      window.inside.notices.trouble = null
      return trouble
    })
  }

  async expectNoFault(): Promise<void> {
    const trouble = await this.takeTrouble()
    if (trouble && !this.expected.includes(trouble)) this.faults.push(`The app tells of trouble: ${trouble}`)
    if (this.faults.length > 0) throw new Error(this.faults[0])
  }

  /** The state that the pages draw from, and with `withDisk` every row of the record. */
  private async read(withDisk: boolean) {
    const text = await this.page.evaluate(async (withDisk) => {
      const { family } = window.inside
      for (;;) {
        const { state, today } = family
        const documents = withDisk ? await family.withVault((vault) => vault.documents()) : {}
        const rows = Object.values(state).flatMap((table) => [...table.values()])
        if (state === family.state) return JSON.stringify({ documents, rows, today })
      }
    }, withDisk)
    const { documents, rows, today } = JSON.parse(text) as { documents: never; rows: Saved[]; today: string }
    return { whole: stateOfDocuments(documents), shown: stateOf(rows), today }
  }

  async holdings(): Promise<Holdings> {
    const { shown, today } = await this.read(false)
    return holdingsOf(shown, today)
  }

  /** Nothing confirmed is lost, and nothing is paid twice. */
  async audit({ sums = true } = {}): Promise<void> {
    const promised = this.promises.copy()
    const { whole, shown, today } = await this.read(true)
    const stillBroken = this.promises.brokenIn(whole)
    const lost = promised.brokenIn(whole).filter((key) => stillBroken.includes(key))
    deepStrictEqual(lost, [], `Confirmed, and not on the disk: ${lost.join(', ')}`)
    if (sums) expectPaidOnce(shown, whole, today)
    await this.expectNoFault()
  }

  /** Runs a strain. A failure names the seed and the last taps, and leaves a screenshot. */
  async run(strain: Strain): Promise<string> {
    const { folder, seed, count } = this.setting
    try {
      return await strain(this, count)
    } catch (error) {
      const path = join(folder, 'failure.png')
      await this.page?.screenshot({ path, timeout: 10_000 }).catch(() => {})
      const taps = this.lastTaps.map((tap) => `  ${tap}`).join('\n')
      const what = [...new Set([(error as Error).message, ...this.faults.slice(0, 1)])].join('\n')
      throw new Error(`${what}\nSeed ${seed}, after ${this.taps} taps. The last:\n${taps}\nSee ${path}`, {
        cause: error,
      })
    } finally {
      await this.browser?.close().catch(() => {})
    }
  }
}
