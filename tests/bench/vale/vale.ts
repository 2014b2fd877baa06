import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { CDPSession, Page } from '@playwright/test'
import { PORTALS } from '@/content/vale/atlas'
import type { AreaId } from '@/model/vale/terms'
import { SIZES } from '../../e2e/support/app'
import { startServer } from '../../e2e/support/server'
import { passPortal, untilIn } from '../../e2e/support/vale'
import { valeFamily } from '../families'
import { install } from '../install'
import { p95, timesRow } from '../report'
import type { Section } from '../section'
import { CPU_SLOWDOWN } from '../timings'
import { callbacksIn, COUNT_CALLBACKS, EMPTY_CANVAS, frameGaps } from './frames'
import { heapOf } from './heap'

const TURN_MS = 3000
const CHANGES = 50
/** Long enough to hold the app's own slow timers the same number of times. */
const IDLE_MS = 30_000
const ROUNDS = 3
/** For whatever the browser still has to do after an install. */
const SETTLE_MS = 60_000

/** Where most is drawn: the Village has the most figures, the market the most lights, and the Pass the Mist. */
const SCENES: { name: string; area: AreaId; hour: string }[] = [
  { name: 'the Village by day', area: 'village', hour: '12' },
  { name: 'the Village at night', area: 'village', hour: '19' },
  { name: 'the Night Market', area: 'market', hour: '19' },
  { name: 'the Mountain Pass at night', area: 'pass', hour: '19' },
]

const throttle = (session: CDPSession, rate: number) =>
  session.send('Emulation.setCPUThrottlingRate', { rate })

async function timed(page: Page, session: CDPSession, meanwhile: () => unknown = () => {}) {
  await throttle(session, CPU_SLOWDOWN)
  const threads = [page, ...page.workers()].map((thread) => frameGaps(thread, TURN_MS))
  const [[own = [], ...workers]] = await Promise.all([Promise.all(threads), meanwhile()])
  await throttle(session, 1)
  return { own, worker: workers.flat() }
}

/** The hero runs to and fro, so that the camera moves. */
async function runAbout(page: Page) {
  for (const key of ['ArrowRight', 'ArrowLeft', 'ArrowLeft', 'ArrowRight'])
    await page.keyboard.press(key, { delay: TURN_MS / 4 })
}

/** Goes to and fro at each portal in turn, until this many changes are made. */
async function changeAreas(page: Page, count: number) {
  const trips = count / 2
  for (let trip = 0; trip < trips; trip++) {
    await passPortal(page, PORTALS.village[Math.floor((trip * PORTALS.village.length) / trips)]!)
    await passPortal(page, 'village')
  }
}

/** The Vale: its frames, its memory, and that it stops. */
export const vale: Section = async ({ folder, site, today, now, runs, atEnd }) => {
  const server = await startServer({ dir: site })
  atEnd(() => server.stop())
  const { context, url } = await install(join(folder, 'vale'), server.url, now(), valeFamily(today).text)
  atEnd(() => context.close())
  context.setDefaultTimeout(60_000)

  async function pageAt(hour: string) {
    const page = await context.newPage()
    const at = Date.parse(`${today}T${hour}:00Z`)
    await page.addInitScript(
      `{ const { now } = Date, shift = ${at} - now(); Date.now = () => now() + shift }`,
    )
    return { page, session: await context.newCDPSession(page) }
  }

  await sleep(SETTLE_MS)
  const empty: number[] = []
  const gaps = SCENES.map(() => ({ own: [] as number[], worker: [] as number[] }))
  const first: number[] = []
  for (let round = 1; round <= Math.min(runs, ROUNDS); round++) {
    console.error(`Frames, round ${round}`)
    for (const [index, { area, hour }] of SCENES.entries()) {
      const { page, session } = await pageAt(hour)
      await page.setContent(EMPTY_CANVAS)
      await sleep(500)
      empty.push(...(await timed(page, session)).own)
      await page.goto(`${url}hero/ada/vale`)
      await untilIn(page, 'village')
      if (area !== 'village') await passPortal(page, area)
      await sleep(2000)
      // The Vale judges a device by its first 90 frames of walking.
      first.push(...(await timed(page, session, () => runAbout(page))).own)
      await timed(page, session, () => runAbout(page))
      // Sprites are baked while the hero stands, and a launch checks its packs after ten seconds.
      await sleep(5000)
      const { own, worker } = await timed(page, session, () => runAbout(page))
      gaps[index]!.own.push(...own)
      gaps[index]!.worker.push(...worker)
      await page.close()
    }
  }

  console.error('Changing area')
  const { page, session } = await pageAt('19')
  // The smallest canvas is the quickest, and the heap holds no pixels.
  await page.setViewportSize(SIZES['small-phone'])
  await page.addInitScript(COUNT_CALLBACKS)
  await page.goto(`${url}hero/ada/town`)
  await sleep(15_000)
  const idleBefore = await callbacksIn(page, IDLE_MS)
  await page.getByRole('button', { name: 'The Vale' }).click()
  await untilIn(page, 'village')
  // Every pack is fetched, and its code compiled, before the heap is first measured.
  await changeAreas(page, CHANGES)
  const heapBefore = await heapOf(session)
  await changeAreas(page, CHANGES)
  const heapAfter = await heapOf(session)
  await page.getByRole('button', { name: 'Leave the Vale' }).click()
  await sleep(5000)
  if (page.workers().length > 0) throw new Error('A worker runs on after the Vale is closed.')
  const idleAfter = await callbacksIn(page, IDLE_MS)

  const growthOf = (part: keyof typeof heapAfter): [number, string] => [
    heapAfter[part] / heapBefore[part],
    `${heapAfter[part].toFixed(2)} MB against ${heapBefore[part].toFixed(2)} MB`,
  ]
  const late = (all: number[]) =>
    `${((100 * all.filter((gap) => gap > 25).length) / all.length).toFixed(1)}% late`
  const frames = (all: number[]) => `${p95(all).toFixed(1)} ms (${late(all)})`
  return {
    rows: [
      ...SCENES.map(({ name }, index) => {
        const { own, worker } = gaps[index]!
        const threads = [own, worker].filter(({ length }) => length > 0)
        return timesRow(
          `Between frames, p95: ${name}`,
          Math.max(...threads.map(p95)) / p95(empty),
          `${threads.map(frames).join(', and in the worker ')} against ${frames(empty)}`,
          1.25,
        )
      }),
      timesRow('Between frames, p95: the first walk of a launch', p95(first) / p95(empty), frames(first)),
      timesRow(`Heap after ${CHANGES} changes of area: objects, text and DOM`, ...growthOf('data'), 1.02),
      timesRow(`Heap after ${CHANGES} changes of area: compiled code`, ...growthOf('code')),
      [
        `Timers and frames in ${IDLE_MS / 1000} s, once the Vale is closed`,
        String(idleAfter),
        `no more than before: ${idleAfter <= idleBefore ? 'met' : 'MISSED'}`,
        `${idleBefore} before it was opened`,
      ],
    ],
    notes: [`Frames are against an empty animated canvas, with the CPU throttled ${CPU_SLOWDOWN}×.`],
  }
}
