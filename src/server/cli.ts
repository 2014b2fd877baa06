import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { version } from '../../package.json'
import { describeAddress } from './address'
import { HELP, readCommand, UserError } from './command'
import { listen } from './listen'
import { openSite, siteHandler } from './site'

/** Relative to the bundle, dist-server/cli.js. */
const PACKAGED_SITE = '../dist'

async function serve(port: number, host: string): Promise<void> {
  const dir = process.env.CHOREBOUND_DIST || fileURLToPath(new URL(PACKAGED_SITE, import.meta.url))
  const site = await openSite(resolve(dir))
  const { server, address } = await listen([siteHandler(site)], port, host)
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => server.close().closeAllConnections())
  }
  console.log(describeAddress(address, site.base))
}

export async function main(args: string[]): Promise<void> {
  try {
    const command = readCommand(args, process.env)
    if (command.name === 'serve') await serve(command.port, command.host)
    else console.log(command.name === 'help' ? HELP : version)
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    console.error(`chorebound: ${error.message}`)
    process.exitCode = 1
  }
}
