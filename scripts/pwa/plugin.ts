import { readFileSync } from 'node:fs'
import type { Plugin } from 'vite'
import { VitePWA } from 'vite-plugin-pwa'
import { gamePictures, PACK_FOLDER } from '../packs.ts'
import { appIcons, MANIFEST_ICONS } from './icons.ts'
import { workerScript } from './workerScript.ts'

function token(name: string): string {
  const tokens = readFileSync(new URL('../../src/theme/tokens.css', import.meta.url), 'utf8')
  const colour = new RegExp(`${name}: (#\\w+);`).exec(tokens)?.[1]
  if (!colour) throw new Error(`src/theme/tokens.css has no colour named ${name}`)
  return colour
}

/** The manifest, the icons, and a service worker that holds all of the app but its packs. src/platform/updates.ts registers it. */
export function pwa(): Plugin[] {
  const night = token('--night')
  /** Paths that belong to a server, and must not be answered with the app. They depend on the base. */
  const serverPaths: RegExp[] = []
  /** The worker's handlers for pushes. Their file is named as the app is built. */
  const importScripts: string[] = []

  const basePath: Plugin = {
    name: 'chorebound:base',
    config({ base = '/' }) {
      // Vite would leave `--base /sub` without its last slash in `import.meta.env.BASE_URL`.
      const folder = base.endsWith('/') ? base : `${base}/`
      const path = new URL(folder, 'http://localhost').pathname.replace(/[.*+^$()|[\]]/g, '\\$&')
      serverPaths.push(new RegExp(`^${path}(api|healthz)([/?]|$)`))
      return { base: folder }
    },
  }

  const worker = VitePWA({
    injectRegister: false,
    registerType: 'prompt',
    includeManifestIcons: false,
    manifest: {
      name: 'Chorebound',
      short_name: 'Chorebound',
      description: 'Real chores, played as quests.',
      display: 'standalone',
      orientation: 'any',
      theme_color: night,
      background_color: night,
      categories: ['kids', 'lifestyle', 'productivity'],
      icons: MANIFEST_ICONS,
    },
    workbox: {
      // Fonts for other scripts are left out: offline, the device's own font stands in.
      globPatterns: ['**/{*.{html,js,css,json,txt,svg,png,webp},*-latin-*.woff2}'],
      // So are the other languages, which are kept once a family has asked for them, and the packs.
      // A device copies the large icons for itself as it installs the app.
      globIgnores: [
        '**/{first,more}Words-*.js',
        `${PACK_FOLDER}/**`,
        ...gamePictures(),
        'icons/{icon-512,maskable-*}.png',
      ],
      runtimeCaching: [
        {
          urlPattern: /\/(assets\/vale\/[\w-]+\.js|pictures\/[\w-]+\.webp)$/,
          handler: 'CacheFirst',
          options: {
            cacheName: 'chorebound-packs',
            matchOptions: { ignoreVary: true },
            // Only src/platform/packs.ts fills it, having checked what came.
            plugins: [{ cacheWillUpdate: async () => null }],
          },
        },
        {
          urlPattern: /\/assets\/(first|more)Words-[\w-]+\.js$/,
          handler: 'CacheFirst',
          options: { cacheName: 'chorebound-words', expiration: { maxEntries: 16 } },
        },
      ],
      navigateFallback: 'index.html',
      navigateFallbackDenylist: serverPaths,
      importScripts,
      clientsClaim: true,
      inlineWorkboxRuntime: true,
    },
  })

  return [basePath, appIcons(), workerScript(importScripts), ...worker]
}
