import { installBrowser } from './lib/browser.js'
import { installPackages } from './lib/packages.js'
import { npm } from './lib/run.js'

installPackages()
await installBrowser()

// Fourteen hours ahead of UTC, then behind it with a clock change: no rule may read the machine's zone.
for (const TZ of ['Pacific/Kiritimati', 'America/Los_Angeles']) {
  console.log(`\nUnit and component tests, with TZ=${TZ}`)
  npm(['run', '--silent', 'test:unit'], { env: { TZ } })
}

console.log('\nBrowser tests, on a fresh build')
npm(['run', '--silent', 'build', '--', '--logLevel', 'warn'])
npm(['run', '--silent', 'test:e2e'], { env: { CHOREBOUND_DIST: '' } })
