/**
 * npm run bench -- [--only SECTION] [--runs 15] [--day 22] [--families 250] [--site dist]
 *
 * `--day` is the day of the month that the app believes it is. Between 8 and 38 days of history are
 * open at a launch: the most on the 7th, and the average on the 22nd. Without `--site`, the app and
 * the server are built.
 */
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { cpus } from 'node:os'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { viteBuild } from '../e2e/support/pwa'
import { app } from './app'
import { tenYearFamily } from './families'
import { importing } from './importing'
import { joining } from './join/joining'
import { large } from './large'
import { load } from './load/load'
import { table } from './report'
import type { Section } from './section'
import { taps } from './taps'
import { vale } from './vale/vale'
import { visit } from './visit'

const SECTIONS: Record<string, Section> = {
  load,
  visit,
  app,
  taps,
  large,
  join: joining,
  import: importing,
  vale,
}

const { values: flags } = parseArgs({
  options: {
    only: { type: 'string', multiple: true, default: Object.keys(SECTIONS) },
    runs: { type: 'string', default: '15' },
    day: { type: 'string', default: '22' },
    families: { type: 'string', default: '250' },
    site: { type: 'string' },
  },
})
for (const [flag, least, most] of [
  ['runs', 1, 999],
  ['day', 1, 31],
  ['families', 10, 2500],
] as const) {
  if (!/^[1-9]\d*$/.test(flags[flag]) || Number(flags[flag]) < least || Number(flags[flag]) > most)
    throw new Error(`--${flag} takes a whole number from ${least} to ${most}.`)
}
if (!flags.only.every((name) => Object.hasOwn(SECTIONS, name)))
  throw new Error(`--only takes one of ${Object.keys(SECTIONS).join(', ')}.`)

const today = `2036-08-${flags.day.padStart(2, '0')}`
const shift = Date.parse(`${today}T09:00Z`) - Date.now()
// The system's temporary folder is often in memory, where a flush costs nothing.
const cache = resolve('node_modules/.cache')
mkdirSync(cache, { recursive: true })
const folder = mkdtempSync(join(cache, 'chorebound-bench-'))
const site = resolve(flags.site ?? join(folder, 'site'))
let history: ReturnType<typeof tenYearFamily> | undefined
let emptySite: string | undefined

function buildEmptySite() {
  const out = join(folder, 'empty-site')
  viteBuild(['tests/bench/empty', '--config', 'vite.config.ts', '--outDir', out])
  return out
}

async function measure(name: string) {
  const cleanups: (() => unknown)[] = []
  try {
    return await SECTIONS[name]!({
      ...{ site, today, runs: Number(flags.runs), families: Number(flags.families) },
      folder: mkdtempSync(join(folder, name)),
      now: () => Date.now() + shift,
      emptySite: () => (emptySite ??= buildEmptySite()),
      tenYears: () => (history ??= tenYearFamily(today)),
      atEnd: (cleanup) => cleanups.unshift(cleanup),
    })
  } finally {
    for (const cleanup of cleanups) await cleanup()
  }
}

try {
  if (!flags.site && flags.only.some((name) => name !== 'import')) {
    console.error('Building…')
    viteBuild(['--config', 'vite.server.config.ts'])
    viteBuild(['--outDir', site])
  }
  for (const name of flags.only) {
    const { rows, notes } = await measure(name)
    const heading = ['Figure', 'Result', 'Target', name === 'load' ? 'Measured' : 'Median (least–most)']
    console.log(`\n${table([heading, ...rows])}\n\n${notes.join(' ')}\n`)
  }
  console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}.`)
} finally {
  rmSync(folder, { recursive: true, force: true })
}
