import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Plugin } from 'vite'
import { ART_CREDITS, CODE_CREDITS, type Credit, LICENCES, LICENCES_FILE } from '../src/content/credits.ts'

const ROOT = fileURLToPath(new URL('..', import.meta.url))
const OWN = readFileSync(join(ROOT, 'LICENSE'), 'utf8')

const mitBy = (holder: string): string => OWN.replace(/^Copyright .*$/m, `Copyright (c) ${holder}`)

/** Some packages carry no licence file, so theirs is made from the licence that they name. */
function textOf({ from, by, licence }: Credit): string {
  const folder = join(ROOT, 'node_modules', from)
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name))
  if (file) return readFileSync(join(folder, file), 'utf8')
  return licence === 'MIT' ? mitBy(by) : LICENCES[licence]
}

/** These licences ask that their text goes with every copy, so the built site has them in one file. */
export function licences(): Plugin {
  return {
    name: 'chorebound:licences',
    generateBundle() {
      const others = [...ART_CREDITS, ...CODE_CREDITS].map(
        (credit) => `${credit.name}, by ${credit.by} (${credit.licence})\n\n${textOf(credit).trim()}\n`,
      )
      const source = [`Chorebound\n\n${OWN}`, ...others].join(`\n${'-'.repeat(72)}\n\n`)
      this.emitFile({ type: 'asset', fileName: LICENCES_FILE, source })
    },
  }
}

function authorOf(name: string): string {
  const file = readFileSync(join(ROOT, 'node_modules', name, 'package.json'), 'utf8')
  const { author } = JSON.parse(file) as { author: string | { name: string } }
  return typeof author === 'string' ? author.replace(/\s*[<(].*/, '') : author.name
}

/** Vite lists the server's licences, but gives a package that has no licence file only a heading. */
export function serverLicences(fileName: string): Plugin {
  return {
    name: 'chorebound:server-licences',
    config: () => ({ build: { license: { fileName } } }),
    writeBundle({ dir = '' }) {
      const list = readFileSync(join(dir, fileName), 'utf8').replace(
        /^## (\S+) - \S+ \(MIT\)\n\n(?=## )/gm,
        (heading, name: string) => `${heading}${mitBy(authorOf(name))}\n`,
      )
      writeFileSync(join(dir, fileName), list)
    },
  }
}
