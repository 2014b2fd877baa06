import { parseArgs } from 'node:util'

/** A problem that the user can mend. It is printed without a stack trace. */
export class UserError extends Error {}

export type Command = { name: 'help' } | { name: 'version' } | { name: 'serve'; port: number; host: string }

export const HELP = `Chorebound: real chores, played as quests.

Usage
  chorebound serve [--port N] [--host H]   Serve the app
  chorebound --help                        Show this text
  chorebound --version                     Show the version

Options of serve
  --port N   The port, or 0 for any free one (default 8080)
  --host H   The address to listen on (default 127.0.0.1, this computer only).
             Use 0.0.0.0 to let other devices on your network in.

Environment
  CHOREBOUND_PORT, CHOREBOUND_HOST   Used when the option is not given
  CHOREBOUND_DIST                    The folder of another built site to serve`

const OPTIONS = {
  port: { type: 'string' },
  host: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const

const SEE_HELP = 'See "chorebound --help".'

function readPort(text: string, source: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text)
  throw new UserError(`${source} must be a whole number from 0 to 65535, not "${text}".`)
}

/** An option wins over the environment, which wins over the default. */
export function readCommand(args: string[], env: NodeJS.ProcessEnv): Command {
  // Strict parsing would do these checks, but its messages speak to programmers.
  const { values, positionals, tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true })
  for (const token of tokens) {
    if (token.kind !== 'option') continue
    if (!Object.hasOwn(OPTIONS, token.name))
      throw new UserError(`Unknown option "${token.rawName}". ${SEE_HELP}`)
    const needsValue = OPTIONS[token.name as keyof typeof OPTIONS].type === 'string'
    if (needsValue && (!token.value || token.value.startsWith('--'))) {
      throw new UserError(`${token.rawName} needs a value. ${SEE_HELP}`)
    }
  }

  const [name, extra] = positionals
  if (values.help || name === 'help' || args.length === 0) return { name: 'help' }
  if (values.version) return { name: 'version' }
  if (name === undefined) throw new UserError(`Name a command, such as "serve". ${SEE_HELP}`)
  if (name !== 'serve') throw new UserError(`Unknown command "${name}". ${SEE_HELP}`)
  if (extra !== undefined) throw new UserError(`Unexpected argument "${extra}". ${SEE_HELP}`)

  const port =
    typeof values.port === 'string'
      ? readPort(values.port, '--port')
      : readPort(env.CHOREBOUND_PORT || '8080', 'CHOREBOUND_PORT')
  const host = typeof values.host === 'string' ? values.host : env.CHOREBOUND_HOST || '127.0.0.1'
  return { name, port, host }
}
