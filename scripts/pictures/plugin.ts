import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Plugin } from 'vite'
import { PICTURE_IDS } from '../../src/content/pictures.ts'
import { makePictures } from './make.ts'
import { findSources } from './sources.ts'

const ROOT = fileURLToPath(new URL('../..', import.meta.url))

/** Makes `public/pictures/<id>.webp` for every picture in the table. */
export function pictures(): Plugin {
  return {
    name: 'chorebound:pictures',
    apply: (_config, { mode, isPreview, isSsrBuild }) => mode !== 'test' && !isPreview && !isSsrBuild,
    // The dev server lists `public` before any later hook runs.
    async configResolved({ logger }): Promise<void> {
      const made = await makePictures(
        findSources(PICTURE_IDS, join(ROOT, 'art/pictures')),
        join(ROOT, 'public/pictures'),
        join(ROOT, 'node_modules/.cache/chorebound/pictures.json'),
      )
      if (made.length > 0) logger.info(`Pictures made: ${made.length}`)
    },
  }
}
