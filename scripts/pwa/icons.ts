import { readFile } from 'node:fs/promises'
import sharp from 'sharp'
import type { Plugin } from 'vite'

const BEAST = new URL('../../art/icon.svg', import.meta.url)
const BACKDROP = new URL('../../art/icon-backdrop.svg', import.meta.url)

interface Icon {
  size: number
  /** The beast's share of the width. */
  beast: number
  /** A system that cuts its own shape needs a full square. */
  backdrop: 'rounded' | 'square' | 'none'
  /** Set for the icons that the manifest lists. */
  purpose?: 'any' | 'maskable'
}

const ICONS: Record<string, Icon> = {
  'icons/icon-192.png': { size: 192, beast: 0.9, backdrop: 'rounded', purpose: 'any' },
  'icons/icon-512.png': { size: 512, beast: 0.9, backdrop: 'rounded', purpose: 'any' },
  // A mask may cut all but a central circle, 80% as wide as the icon.
  'icons/maskable-192.png': { size: 192, beast: 0.72, backdrop: 'square', purpose: 'maskable' },
  'icons/maskable-512.png': { size: 512, beast: 0.72, backdrop: 'square', purpose: 'maskable' },
  'icons/apple-touch-icon.png': { size: 180, beast: 0.88, backdrop: 'square' },
  'icons/favicon.png': { size: 64, beast: 1, backdrop: 'none' },
}

export const MANIFEST_ICONS = Object.entries(ICONS).flatMap(([src, { size, purpose }]) =>
  purpose ? [{ src, sizes: `${size}x${size}`, type: 'image/png', purpose }] : [],
)

async function render(file: URL, size: number): Promise<Buffer> {
  return sharp(await readFile(file))
    .resize(size, size)
    .png()
    .toBuffer()
}

async function draw({ size, beast, backdrop }: Icon): Promise<Buffer> {
  const figure = await render(BEAST, Math.round(size * beast))
  if (backdrop === 'none') return figure
  const radius = backdrop === 'rounded' ? size * 0.22 : 0
  const shape = `<svg width="${size}" height="${size}"><rect width="100%" height="100%" rx="${radius}"/></svg>`
  return sharp(await render(BACKDROP, size))
    .composite([{ input: figure }, { input: Buffer.from(shape), blend: 'dest-in' }])
    .png({ palette: true, effort: 4 })
    .toBuffer()
}

/** Makes the app's icons from art/, and links them from the page. */
export function appIcons(): Plugin {
  let base = '/'
  return {
    name: 'chorebound:icons',
    configResolved(config) {
      base = config.base
    },
    configureServer(server) {
      for (const [path, icon] of Object.entries(ICONS)) {
        server.middlewares.use(base + path, (_request, response, next) => {
          draw(icon).then((png) => response.setHeader('Content-Type', 'image/png').end(png), next)
        })
      }
    },
    async generateBundle() {
      for (const [fileName, icon] of Object.entries(ICONS)) {
        this.emitFile({ type: 'asset', fileName, source: await draw(icon) })
      }
    },
    transformIndexHtml: () => [
      {
        tag: 'link',
        injectTo: 'head',
        attrs: { rel: 'icon', type: 'image/png', href: `${base}icons/favicon.png` },
      },
      {
        tag: 'link',
        injectTo: 'head',
        attrs: { rel: 'apple-touch-icon', href: `${base}icons/apple-touch-icon.png` },
      },
    ],
  }
}
