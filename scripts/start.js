import { installPackages } from './lib/packages.js'
import { npm } from './lib/run.js'

installPackages()
console.log('Building Chorebound…')
npm(['run', '--silent', 'build', '--', '--logLevel', 'warn'])

// The server runs in this process, so that stopping `npm start` stops it.
const { main } = await import('../dist-server/cli.js')
await main(['serve', ...process.argv.slice(2)])
