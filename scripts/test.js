import { installBrowser } from './lib/browser.js'
import { installPackages } from './lib/packages.js'
import { npm } from './lib/run.js'

installPackages()
await installBrowser()

function unitTests(TZ, ...flags) {
  console.log(`\nUnit and component tests, with TZ=${TZ}`)
  npm(['run', '--silent', 'test:unit', '--', ...flags], { env: { TZ } })
}

// Fourteen hours ahead of UTC, then behind it with a clock change: no rule may read the machine's zone.
// The storage properties are the slowest, and play no rule that the others don't, so they run once.
unitTests('Pacific/Kiritimati')
unitTests('America/Los_Angeles', '--exclude', 'tests/storage/*.property.test.ts')

console.log('\nBrowser tests, on a fresh build')
npm(['run', '--silent', 'build', '--', '--logLevel', 'warn'])
npm(['run', '--silent', 'test:e2e'], { env: { CHOREBOUND_DIST: '' } })
