/**
 * npm run bench -- [--runs 15] [--day 22] [--site dist]
 *
 * `--day` is the day of the month that the app believes it is. Between 8 and 38 days of history are
 * open at a launch: the most on the 7th, and the average on the 22nd. Without `--site`, the app is built.
 */
import { mkdtempSync, rmSync } from 'node:fs'
import { cpus, tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { viteBuild } from '../e2e/support/pwa'
import { startServer } from '../e2e/support/server'
import { bytesNeeded } from './bytes'
import { newFamily, tenYearFamily } from './families'
import { install } from './install'
import { ratioRow, sizeRow, table } from './report'
import { CPU_SLOWDOWN, launchAndClaim, launchEmptyApp, PORTAL, WHOLE_PORTAL } from './timings'

const { values: flags } = parseArgs({
  options: {
    runs: { type: 'string', default: '15' },
    day: { type: 'string', default: '22' },
    site: { type: 'string' },
  },
})
for (const [flag, most] of [
  ['runs', 999],
  ['day', 31],
] as const) {
  if (!/^[1-9]\d*$/.test(flags[flag]) || Number(flags[flag]) > most)
    throw new Error(`--${flag} takes a whole number from 1 to ${most}.`)
}

const today = `2036-08-${flags.day.padStart(2, '0')}`
const folder = mkdtempSync(join(tmpdir(), 'chorebound-bench-'))
const site = resolve(flags.site ?? join(folder, 'site'))
const cleanups: (() => unknown)[] = [() => rmSync(folder, { recursive: true, force: true })]

async function installed(name: string, dir: string, backup?: string) {
  const server = await startServer({ dir })
  cleanups.unshift(() => server.stop())
  const app = await install(join(folder, name), server.url, Date.parse(`${today}T09:00Z`), backup)
  cleanups.unshift(() => app.context.close())
  return app
}

try {
  console.error('Building, and installing four browser profiles…')
  const emptySite = join(folder, 'empty-site')
  if (!flags.site) viteBuild(['--outDir', site])
  viteBuild(['tests/bench/empty', '--config', 'vite.config.ts', '--outDir', emptySite])
  const history = tenYearFamily(today)
  const emptyApp = await installed('empty', emptySite)
  const visitor = await installed('visitor', site)
  const youngApp = await installed('new', site, newFamily(today).text)
  const oldApp = await installed('old', site, history.text)

  const sizes = [
    sizeRow('JS and CSS, gzip: welcome page', await bytesNeeded(visitor, site, '', '.welcome button'), 170),
    sizeRow('JS and CSS, gzip: hero picker', await bytesNeeded(youngApp, site, '', '.hero-choice'), 170),
    sizeRow('JS and CSS, gzip: portal', await bytesNeeded(youngApp, site, PORTAL, WHOLE_PORTAL), 170),
  ]
  await visitor.context.close()

  const empty: number[] = []
  const young: Awaited<ReturnType<typeof launchAndClaim>>[] = []
  const old: typeof young = []
  const turns = [
    async () => empty.push(await launchEmptyApp(emptyApp)),
    async () => young.push(await launchAndClaim(youngApp)),
    async () => old.push(await launchAndClaim(oldApp)),
  ]
  // Chromium caches compiled code over the first launches, so two rounds are thrown away.
  for (let round = -1; round <= Number(flags.runs); round++) {
    console.error(round > 0 ? `Run ${round} of ${flags.runs}` : 'Warming up')
    if (round === 1) empty.length = young.length = old.length = 0
    for (const turn of turns) await turn()
    turns.push(turns.shift()!)
  }

  const of = (runs: typeof young, figure: keyof (typeof young)[number]) => runs.map((run) => run[figure])
  const byAge = (name: string, figure: Parameters<typeof of>[1], unit: string, most?: number) =>
    ratioRow(`${name}: ten years against a new family`, of(old, figure), of(young, figure), unit, most)
  console.log(
    table([
      ['Figure', 'Result', 'Target', 'Median (least–most)'],
      ...sizes,
      ratioRow(
        'Launch to a tappable board: against an empty Ionic app',
        of(young, 'board'),
        empty,
        'ms',
        1.5,
      ),
      ratioRow('Launch to the whole portal: against an empty Ionic app', of(young, 'whole'), empty, 'ms'),
      byAge('Launch to a tappable board', 'board', 'ms', 1.15),
      byAge('A claim, saved and shown', 'claim', 'ms', 1.15),
      byAge('Heap with the record open', 'heap', 'MB', 1.5),
      byAge('Launch until the record is open', 'record', 'ms'),
    ]),
  )
  console.log(
    `\n${flags.runs} interleaved runs on day ${flags.day} of the month, CPU throttled ${CPU_SLOWDOWN}×.`,
    `Chromium ${oldApp.context.browser()?.version()}, ${cpus().length} × ${cpus()[0]?.model}.`,
    `\nTen years are ${history.claims} claims with verdicts. Restoring their backup of`,
    `${(history.text.length / 1e6).toFixed(0)} MB took ${(oldApp.restoreMs / 1000).toFixed(0)} s, not throttled.`,
  )
} finally {
  for (const cleanup of cleanups) await cleanup()
}
