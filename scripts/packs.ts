import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Plugin, Rolldown } from 'vite'
import { PICTURES } from '../src/content/pictures.ts'

const ROOT = fileURLToPath(new URL('..', import.meta.url))

/** The service worker leaves this folder out of what it fetches at install. */
export const PACK_FOLDER = 'assets/vale'

/** What only packs may import: maps, their art and their words, and drawings that several of them share. */
const PACKED =
  /\/src\/(components\/vale\/(packs|art\/(scenery|wild|folk))|content\/vale\/areas|locales\/en\/vale)\//
const ENTRY = /\/src\/components\/vale\/packs\/(\w+)\/index\.ts$/

const areaOf = ({ moduleIds }: { moduleIds: string[] }): string | undefined =>
  moduleIds.flatMap((id) => ENTRY.exec(id)?.[1] ?? [])[0]

/** The Vale's page shows nothing without the Village, where it opens, so it is part of that pack. */
const isValePage = ({ moduleIds }: { moduleIds: string[] }): boolean =>
  moduleIds.some((id) => id.endsWith('/src/pages/vale/ValePage.vue'))

export function chunkFileName(chunk: Rolldown.PreRenderedChunk): string {
  const area = areaOf(chunk)
  if (area) return `${PACK_FOLDER}/${area}-[hash].js`
  if (isValePage(chunk)) return `${PACK_FOLDER}/page-[hash].js`
  const isShared = chunk.moduleIds.some((id) => PACKED.test(id))
  return isShared ? `${PACK_FOLDER}/shared-[hash].js` : 'assets/[name]-[hash].js'
}

/** The pictures that only the Depths and the Vale name. The service worker leaves these out too. */
export function gamePictures(): string[] {
  const others = readdirSync(join(ROOT, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.(ts|vue)$/.test(path) && !/depths|vale|pictures\.ts|\.test\./i.test(path))
    .map((path) => readFileSync(join(ROOT, 'src', path), 'utf8'))
  const named = new Set(others.flatMap((text) => text.match(/(?<=['"])[a-z-]+(?=['"])/g) ?? []))
  return [...PICTURES.depths, ...PICTURES.vale].flatMap((id) => (named.has(id) ? [] : `pictures/${id}.webp`))
}

/** Writes `packs.json`: each pack's files and their sizes, an area's own first. `src/platform/packs.ts` reads it. */
export function packs(): Plugin {
  return {
    name: 'chorebound:packs',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const chunks = Object.values(bundle).filter((file) => file.type === 'chunk')
        const packed = chunks.filter(({ fileName }) => fileName.startsWith(PACK_FOLDER))
        const filesOf = (chunk: Rolldown.OutputChunk): Rolldown.OutputChunk[] => [
          chunk,
          ...packed.filter(({ fileName }) => chunk.imports.includes(fileName)).flatMap(filesOf),
          ...(areaOf(chunk) === 'village' ? packed.filter(isValePage).flatMap(filesOf) : []),
        ]
        for (const chunk of chunks) {
          const area = packed.filter(({ fileName }) => chunk.imports.includes(fileName)).find(areaOf)
          if (area) this.error(`${chunk.fileName} would fetch the pack ${area.fileName} with itself`)
        }
        const areas = packed.filter(areaOf).map((chunk) => [
          areaOf(chunk),
          [...new Set(filesOf(chunk))].map(({ fileName, code }) => ({
            file: fileName,
            bytes: Buffer.byteLength(code),
          })),
        ])
        const pictures = gamePictures().map((file) => ({
          file,
          bytes: statSync(join(ROOT, 'public', file)).size,
        }))
        this.emitFile({
          type: 'asset',
          fileName: 'packs.json',
          source: JSON.stringify({ ...Object.fromEntries(areas), pictures }),
        })
      },
    },
  }
}
