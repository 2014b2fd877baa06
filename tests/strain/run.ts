/** See docs/strain.md. */
import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { viteBuild } from '../e2e/support/pwa'
import { startServer } from '../e2e/support/server'
import { clock } from './clock'
import { damage } from './damage'
import { disk } from './disk'
import { kills } from './kills'
import { PARTS } from './parts'
import { Rig, type Strain } from './Rig'
import { taps } from './taps'
import { update } from './update'

const USAGE =
  'npm run strain -- kills|disk|damage|update|clock|taps [--count N] [--seed S] [--site DIR] [--part PART]'

function refuse(why: string): never {
  console.error(`${why}\n${USAGE}`)
  process.exit(2)
}

function readArguments() {
  const text = { type: 'string' } as const
  try {
    return parseArgs({
      allowPositionals: true,
      options: { count: text, seed: text, site: text, part: { ...text, multiple: true } },
    })
  } catch (error) {
    refuse((error as Error).message)
  }
}

function wholeNumber(flag: string, text: string): number {
  return /^[1-9]\d{0,8}$/.test(text) ? Number(text) : refuse(`--${flag} takes a whole number from 1.`)
}

const { values: flags, positionals } = readArguments()
const isPart = (name: string): name is keyof typeof PARTS => Object.hasOwn(PARTS, name)
if (flags.part && !flags.part.every(isPart)) refuse(`--part takes one of ${Object.keys(PARTS).join(', ')}.`)

/** Each with its usual count. */
const STRAINS = new Map<string, [Strain, string]>([
  ['kills', [kills, '200']],
  ['disk', [disk, '18']],
  ['damage', [damage, '24']],
  ['update', [update, '3']],
  ['clock', [clock, '9']],
  ['taps', [taps(flags.part?.filter(isPart)), '1250']],
])

const [strain, usualCount] = STRAINS.get(positionals.join(' ')) ?? refuse('Name one strain.')
const count = wholeNumber('count', flags.count ?? usualCount)
const seed = wholeNumber('seed', flags.seed ?? '1')
if (flags.site && !existsSync(join(flags.site, 'sw.js'))) refuse(`${flags.site} holds no built app.`)

// The system's temporary folder is often in memory, and a profile belongs on a disk.
const cache = resolve('node_modules/.cache')
mkdirSync(cache, { recursive: true })
const folder = mkdtempSync(join(cache, 'strain-'))
const site = resolve(flags.site ?? join(folder, 'built'))
if (!flags.site) viteBuild(['--outDir', site])
if (!flags.site || !existsSync('dist-server')) viteBuild(['--config', 'vite.server.config.ts'])

const server = await startServer({ dir: site })
try {
  const startedAt = Date.now()
  const done = await new Rig({ url: server.url, site, folder, seed, count, playTaps: 15 }).run(strain)
  console.log(`Held, with seed ${seed}: ${done}. It took ${Math.round((Date.now() - startedAt) / 1000)} s.`)
  rmSync(folder, { recursive: true })
} catch (error) {
  console.error((error as Error).message)
  process.exitCode = 1
} finally {
  await server.stop()
}
