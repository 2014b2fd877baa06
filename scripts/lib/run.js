import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))

/** @typedef {import('node:child_process').SpawnSyncOptions} Options */

/**
 * Runs a program in the project's folder, and says whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {Options} options `env` adds to this process's own.
 */
export function succeeds(program, args, options = {}) {
  const env = { ...process.env, ...options.env }
  return spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options, env }).status === 0
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`\n${message}`)
  process.exit(1)
}

/**
 * Runs npm, and ends this process if it fails.
 * @param {string[]} args
 * @param {Options} options
 */
export function npm(args, options = {}) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = process.platform === 'win32'
  if (!succeeds('npm', args, { shell, ...options })) fail(`"npm ${args.join(' ')}" failed.`)
}
