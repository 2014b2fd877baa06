// `npm run test:firefox`: the main job, by mouse and keys, in the Firefox on PATH.
import assert from 'node:assert/strict'
import { mkdirSync } from 'node:fs'
import { findOnPath } from '../../scripts/lib/chromium.js'
import { fail, npm } from '../../scripts/lib/run.js'
import { startServer } from '../e2e/support/server'
import { startFirefox } from './firefox'

const PIN = '80417'
const PICTURES = 'test-results/firefox'
const CARD = '[data-testid=quest-card]'

const program = findOnPath(['firefox-esr', 'firefox'])
if (!program) fail('Neither firefox-esr nor firefox is on PATH. Install one, and try again.')
if (!process.env.CHOREBOUND_DIST) npm(['run', '--silent', 'build', '--', '--logLevel', 'warn'])

const firefox = await startFirefox(program)
const server = await startServer()
const { click, see, type, until } = firefox
const tap = (name: RegExp) => click('button, a', name)

function picture(name: string) {
  mkdirSync(PICTURES, { recursive: true })
  return firefox.screenshot(`${PICTURES}/${name}.png`)
}

async function fill(label: RegExp, text: string) {
  await click('input, textarea', label)
  await type(text)
}

async function openGameMaster() {
  await tap(/Game Master/)
  await see('[data-testid=pin-pad]')
  await type(PIN)
}

async function expectValues(values: Record<string, number>) {
  for (const [id, value] of Object.entries(values))
    await until(`!!document.querySelector('[data-testid=${id}][data-value="${value}"]')`)
}

async function doTheMainJob() {
  await firefox.open(server.url)
  await tap(/Start our family/)
  await fill(/^Family name/, 'The Burrow')
  await fill(/^PIN$/, PIN)
  await fill(/^PIN again/, PIN)
  await tap(/^Next/)
  await tap(/written it down/)
  await fill(/^Name/, 'Wren')
  await fill(/^Age/, '7')
  await tap(/^Next/)
  await tap(/Untick all/)
  await tap(/Start the adventure/)

  await openGameMaster()
  await tap(/^Quests$/)
  await tap(/New quest/)
  await fill(/^Title/, 'Sweep the porch')
  await fill(/^Step 1/, 'Sweep')
  await click('[type=radio]', /3 star/)
  await picture('editor')
  await tap(/^Save$/)
  await see('[data-testid=compendium-news]', /Saved/)
  await tap(/^Play$/)

  await tap(/Wren/)
  await click(CARD, /Sweep the porch/)
  await tap(/^Fight/)
  await see('button', /Run Away/)
  await picture('fight')
  await click('[role=checkbox], [type=checkbox]')
  await tap(/Hooray!/)
  await see(`${CARD}[data-state=waiting]`)
  await expectValues({ xp: 0, gp: 0, ap: 0 })

  await tap(/Swap hero/)
  await openGameMaster()
  await click('[data-testid=claim-row] button', /^Approve/)
  await see('h2, h3, p', /All caught up/)
  await tap(/^Play$/)
  await tap(/Wren/)
  await tap(/Hooray!/)
  await expectValues({ xp: 30, gp: 8, ap: 15 })
  assert.deepEqual(firefox.faults, [])

  await until(`navigator.serviceWorker.controller?.state === 'activated'`, 'the offline copy', 300_000)
  await server.stop()
  await firefox.reload()
  await see(`${CARD}[data-state=done]`)
  await expectValues({ xp: 30, gp: 8, ap: 15 })
  await picture('paid')
}

try {
  await doTheMainJob()
  console.log(`The main job passed in Firefox ${firefox.version}. Its screenshots are in ${PICTURES}.`)
} catch (error) {
  await picture('failure')
  console.error(error, firefox.faults, `\nSee ${PICTURES}/failure.png`)
  process.exitCode = 1
} finally {
  await Promise.all([firefox.close(), server.stop()])
}
