import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vite'
import { serverLicences } from './scripts/licences.ts'

// The `chorebound` command with its libraries inside. Only SQLite, which is native code, is installed beside it.
// It is kept out of dist/, which is public.
export default defineConfig({
  plugins: [serverLicences('LICENCES.md')],
  logLevel: 'warn',
  publicDir: false,
  resolve: { alias: { '@': fileURLToPath(new URL('./src', import.meta.url)) } },
  ssr: { noExternal: true, external: ['libsql'] },
  build: {
    ssr: 'src/server/cli.ts',
    outDir: 'dist-server',
    emptyOutDir: false,
    target: 'node20',
    // Plain names, so that a new build replaces the last one's files.
    rolldownOptions: { output: { chunkFileNames: '[name].js' } },
  },
})
