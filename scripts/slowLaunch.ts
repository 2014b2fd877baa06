import { readdirSync, readFileSync } from 'node:fs'
import type { Plugin } from 'vite'

const LOCALES = new URL('../src/locales/', import.meta.url)

function noteIn(language: string): string {
  const file = readFileSync(new URL(`${language}/breakdown.json`, LOCALES), 'utf8')
  const { slow, old, again } = (JSON.parse(file) as { breakdown: Record<string, string> }).breakdown
  const causes = `<span class="slow">${slow}</span><span class="old">${old}</span>`
  return `<p lang="${language}">${causes} <a href="">${again}</a></p>`
}

/** Fills in index.html's note for a launch whose scripts don't come, or can't run. It needs none itself, and the app removes it. */
export function slowLaunch(): Plugin {
  const languages = readdirSync(LOCALES).filter((name) => !name.includes('.'))
  const shown = languages.map((language) => `#slow-launch:lang(${language}) [lang=${language}]`).join()
  return {
    name: 'chorebound:slow-launch',
    transformIndexHtml: (html) =>
      html.replace(
        '<!-- slow launch -->',
        `<style>${shown}{display:block}</style>${languages.map(noteIn).join('')}`,
      ),
  }
}
