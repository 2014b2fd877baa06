import { fileURLToPath } from 'node:url'
import vue from '@vitejs/plugin-vue'
import icons from 'unplugin-icons/vite'
import { defineConfig } from 'vitest/config'

const folder = (path: string): string => fileURLToPath(new URL(path, import.meta.url))

export default defineConfig({
  plugins: [vue(), icons({ compiler: 'vue3' })],
  resolve: { alias: { '@tests': folder('./tests'), '@': folder('./src') } },
  test: {
    include: ['{src,scripts,tests}/**/*.test.ts'],
    // A component test opts into a DOM with `// @vitest-environment jsdom` on its first line.
    environment: 'node',
    setupFiles: ['tests/setup/words.ts'],
    // Vitest would leave one core idle, which is half of a small machine.
    maxWorkers: '100%',
    // No test measures time, so these limits only catch a hang, even on a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
})
