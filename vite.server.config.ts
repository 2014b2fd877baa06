import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vite'

// The `chorebound` command as one file with its libraries inside, so the package depends on nothing.
// It is kept out of dist/, which is public.
export default defineConfig({
  logLevel: 'warn',
  publicDir: false,
  resolve: { alias: { '@': fileURLToPath(new URL('./src', import.meta.url)) } },
  ssr: { noExternal: true },
  build: { ssr: 'src/server/cli.ts', outDir: 'dist-server', emptyOutDir: false, target: 'node20' },
})
