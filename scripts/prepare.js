// npm runs this after `npm install` in a checkout, before `npm pack`, and when installing from a git URL.
import { existsSync } from 'node:fs'
import { npm } from './lib/run.js'

// It also runs for `npx chorebound` in a checkout, where a new build would replace one made with --base.
const keepsBuild =
  process.env.npm_command === 'exec' && ['dist/index.html', 'dist-server/cli.js'].every(existsSync)

if (!process.env.CHOREBOUND_SKIP_PREPARE && !keepsBuild) {
  // All output goes to stderr, since callers of `npm pack` read the file's name from stdout.
  npm(['run', '--silent', 'build', '--', '--logLevel', 'warn'], { stdio: ['ignore', 2, 2] })
}
