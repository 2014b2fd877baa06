import type { Plugin, Rolldown } from 'vite'

/** The service worker leaves this folder out of what it fetches at install. */
export const PACK_FOLDER = 'assets/vale'

/** What only packs may import: maps, their art and their words, and drawings that several of them share. */
const PACKED =
  /\/src\/(components\/vale\/(packs|art\/(scenery|wild|folk))|content\/vale\/areas|locales\/en\/vale)\//
const ENTRY = /\/src\/components\/vale\/packs\/(\w+)\/index\.ts$/

const areaOf = ({ moduleIds }: { moduleIds: string[] }): string | undefined =>
  moduleIds.flatMap((id) => ENTRY.exec(id)?.[1] ?? [])[0]

export function chunkFileName(chunk: Rolldown.PreRenderedChunk): string {
  const area = areaOf(chunk)
  if (area) return `${PACK_FOLDER}/${area}-[hash].js`
  const isShared = chunk.moduleIds.length > 0 && chunk.moduleIds.every((id) => PACKED.test(id))
  return isShared ? `${PACK_FOLDER}/shared-[hash].js` : 'assets/[name]-[hash].js'
}

/** Writes `vale-packs.json`: each area's files and their sizes, its own first. `src/platform/packs.ts` reads it. */
export function valePacks(): Plugin {
  return {
    name: 'chorebound:vale-packs',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const chunks = Object.values(bundle).filter((file) => file.type === 'chunk')
        const packed = chunks.filter(({ fileName }) => fileName.startsWith(PACK_FOLDER))
        const filesOf = (chunk: Rolldown.OutputChunk): Rolldown.OutputChunk[] => [
          chunk,
          ...packed.filter(({ fileName }) => chunk.imports.includes(fileName)).flatMap(filesOf),
        ]
        for (const chunk of chunks) {
          const area = packed.filter(({ fileName }) => chunk.imports.includes(fileName)).find(areaOf)
          if (area) this.error(`${chunk.fileName} would fetch the pack ${area.fileName} with itself`)
        }
        const packs = packed
          .filter(areaOf)
          .map((chunk) => [
            areaOf(chunk),
            [...new Set(filesOf(chunk))].map(({ fileName, code }) => ({
              file: fileName,
              bytes: Buffer.byteLength(code),
            })),
          ])
        this.emitFile({
          type: 'asset',
          fileName: 'vale-packs.json',
          source: JSON.stringify(Object.fromEntries(packs)),
        })
      },
    },
  }
}
