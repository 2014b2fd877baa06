// `npm run test:cypress`. Further arguments go to `cypress run`.
import { spawnSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { fail, npm, succeeds } from '../../scripts/lib/run.js'
import { startServer } from '../e2e/support/server'
import { spellFightBackup } from '../support/spellFightFamily'

const CYPRESS = 'node_modules/cypress/bin/cypress'

const binary = spawnSync(process.execPath, [CYPRESS, 'version', '--component', 'binary'], {
  encoding: 'utf8',
})
if (!/^\d/m.test(binary.stdout)) {
  fail(
    "Cypress's binary is not installed: this project leaves it out, so that `npm install` works without it.\n" +
      `Download it from download.cypress.io with this command, and try again:\n\n  node ${CYPRESS} install\n\n` +
      'The same test runs in Playwright: npm run build && npm run test:e2e -- spellFight',
  )
}

if (!process.env.CHOREBOUND_DIST) npm(['run', '--silent', 'build', '--', '--logLevel', 'warn'])

mkdirSync('cypress-results', { recursive: true })
writeFileSync('cypress-results/family.json', spellFightBackup())

const server = await startServer()
const args = [CYPRESS, 'run', '--config', `baseUrl=${server.url}`, ...process.argv.slice(2)]
process.exitCode = succeeds(process.execPath, args) ? 0 : 1
await server.stop()
