import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fail, npm, ROOT } from './run.js'

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'))

/** @param {string} folder */
function installedVersion(folder) {
  try {
    return readJson(join(folder, 'package.json')).version
  } catch {
    return undefined
  }
}

/**
 * The packages of the lockfile that are absent, or at another version. An optional one may be
 * absent: most are binaries for other systems.
 * @param {string} root
 * @returns {string[]}
 */
export function missingPackages(root) {
  return Object.entries(readJson(join(root, 'package-lock.json')).packages)
    .filter(([path, locked]) => {
      if (path === '') return false
      const version = installedVersion(join(root, path))
      return version === undefined ? !locked.optional : version !== locked.version
    })
    .map(([path]) => path)
}

function checkNode() {
  const oldest = readJson(join(ROOT, 'package.json')).engines.node.replace('>=', '')
  if (process.versions.node.localeCompare(oldest, 'en', { numeric: true }) < 0) {
    fail(`Chorebound needs Node.js ${oldest} or newer. This is ${process.versions.node}.`)
  }
}

export function installPackages() {
  checkNode()
  if (missingPackages(ROOT).length === 0) return
  console.error('Installing packages…')
  // Unlike `npm ci`, this keeps what is already right. The caller builds, so `prepare` need not.
  npm(['install', '--no-save', '--include=dev', '--no-dry-run'], { env: { CHOREBOUND_SKIP_PREPARE: '1' } })
}
