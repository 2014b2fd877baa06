import { fileURLToPath } from 'node:url'
import vue from '@vitejs/plugin-vue'
import icons from 'unplugin-icons/vite'
import { defineConfig } from 'vite'
import { faces } from './scripts/faces.ts'
import { launchFiles } from './scripts/launchFiles.ts'
import { licences } from './scripts/licences.ts'
import { pictures } from './scripts/pictures/plugin.ts'
import { pwa } from './scripts/pwa/plugin.ts'
import { slowLaunch } from './scripts/slowLaunch.ts'
import { chunkFileName, packs } from './scripts/packs.ts'

export default defineConfig({
  plugins: [
    pictures(),
    faces(),
    vue(),
    icons({ compiler: 'vue3', scale: 1.25 }),
    licences(),
    launchFiles(),
    slowLaunch(),
    packs(),
    pwa(),
  ],
  resolve: { alias: { '@': fileURLToPath(new URL('./src', import.meta.url)) } },
  define: {
    __VUE_I18N_FULL_INSTALL__: false,
    __VUE_I18N_LEGACY_API__: false,
    __INTLIFY_DROP_MESSAGE_COMPILER__: true,
    __INTLIFY_PROD_DEVTOOLS__: false,
  },
  // The worker that reads files fetches one reader on demand, which only a module can.
  worker: { format: 'es' },
  build: {
    // Each lazy page's list of files to preload would be in the first load, and they come from the cache anyway.
    modulePreload: { polyfill: false, resolveDependencies: () => [] },
    rolldownOptions: {
      output: { chunkFileNames: chunkFileName },
      // Ionic's components don't declare themselves free of side effects, so all of them would be kept.
      treeshake: { moduleSideEffects: (id) => !id.includes('@ionic/core/components/') },
    },
  },
})
