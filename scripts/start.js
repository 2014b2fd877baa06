import { installPackages } from './lib/packages.js'
import { npm } from './lib/run.js'

const shell = process.ppid

installPackages()
console.log('Building Chorebound…')
npm(['run', '--silent', 'build', '--', '--logLevel', 'warn'])

// npm passes a stop signal to its shell only, and some shells exit without passing it on.
setInterval(() => process.ppid !== shell && process.exit(), 500).unref()

const { main } = await import('../dist-server/cli.js')
await main(['serve', ...process.argv.slice(2)])
