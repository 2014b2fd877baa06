import { spawnSync } from 'node:child_process'
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'

/** A folder, what a file in it imports, and the rule that this breaks. */
const CASES: [string, string, string | undefined][] = [
  ['model', '@/content/x', 'layer-model'],
  ['content', '@/services/x', 'layer-content'],
  ['services', '@/storage/x', 'layer-services'],
  ['services', '../platform/x', 'layer-services'],
  ['services', '@/locales/x', 'layer-services'],
  ['storage', '@/platform/x', 'layer-storage'],
  ['platform', '@/services/x', 'layer-platform'],
  ['stores', '@/components/x', 'layer-stores'],
  ['components', '@/pages/x', 'layer-components'],
  ['components', '@/platform/x', 'layer-components'],
  ['pages', '@/storage/x', 'layer-pages'],
  ['pages', '@/app/x', 'layer-pages'],
  ['locales', '@/stores/x', 'layer-locales'],
  ['server', '@/stores/x', 'layer-server'],
  ['app', '@/server/x', 'no-server-in-the-app'],
  ['helpers', '@/model/x', 'known-folders'],
  ['services', 'vue', 'no-ui-below-the-stores'],
  ['content', '@ionic/vue', 'no-ui-below-the-stores'],
  ['content', '~icons/ph/check', 'no-ui-below-the-stores'],
  ['platform', 'pinia', 'no-ui-below-the-stores'],
  ['model', 'idb', 'no-browser-libraries-in-rules'],
  ['services', 'node:fs', 'node-only-in-the-server'],
  ['stores', '@tests/support/x', 'no-test-code-in-the-source'],
  ['pages', '@/stores/missing', 'imports-resolve'],
  ['pages', '@/services/x', undefined],
  ['components', '~icons/ph/check', undefined],
  ['stores', '@/storage/x', undefined],
  ['storage', '@/services/x', undefined],
  ['model', 'zod/mini', undefined],
  ['server', 'node:fs', undefined],
  ['app', '@/platform/x', undefined],
]
const FOLDERS = 'model content services storage platform stores components pages locales server app'.split(
  ' ',
)

const FILES = {
  ...Object.fromEntries(FOLDERS.map((folder) => [`src/${folder}/x.ts`, 'export const x = 1'])),
  ...Object.fromEntries(
    CASES.map(([folder, target], row) => [`src/${folder}/${row}.ts`, `import '${target}'`]),
  ),
  'tests/support/x.ts': 'export const x = 1',
  'src/model/x.test.ts': "import '@/stores/x'\nimport '@tests/support/x'\nimport 'node:fs'",
  'src/pages/Leak.vue': `<script setup lang="ts">import { x } from '@/storage/x'</script><template>{{ x }}</template>`,
  'src/model/hen.ts': "import { egg } from './egg'\nexport const hen = () => egg",
  'src/model/egg.ts': "import { hen } from './hen'\nexport const egg = () => hen",
  'src/model/lock.ts': "import type { Key } from './key'\nexport const lock = (key: Key) => key",
  'src/model/key.ts': "import { lock } from './lock'\nexport type Key = 1\nlock(1)",
}

const root = mkdtempSync(join(tmpdir(), 'chorebound-imports-'))
let violations: { from: string; rule: { name: string } }[]
const brokenBy = (...files: string[]) =>
  violations.filter(({ from }) => files.includes(from)).map(({ rule }) => rule.name)

beforeAll(() => {
  for (const [path, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    writeFileSync(join(root, path), text)
  }
  for (const name of ['.dependency-cruiser.cjs', 'tsconfig.json']) copyFileSync(name, join(root, name))
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction')
  const args = [resolve('node_modules/dependency-cruiser/bin/dependency-cruise.mjs'), 'src', '-T', 'json']
  const { stdout } = spawnSync(process.execPath, args, { cwd: root, encoding: 'utf8' })
  violations = JSON.parse(stdout).summary.violations
})
afterAll(() => rmSync(root, { recursive: true }))

CASES.forEach(([folder, target, rule], row) => {
  test(`${folder} ${rule ? 'may not' : 'may'} import ${target}`, () => {
    expect(brokenBy(`src/${folder}/${row}.ts`)).toEqual(rule ? [rule] : [])
  })
})

test('the layers hold inside .vue files', () => {
  expect(brokenBy('src/pages/Leak.vue')).toEqual(['layer-pages'])
})

test('a test may import anything', () => {
  expect(brokenBy('src/model/x.test.ts')).toEqual([])
})

test('a cycle is refused, unless only a type closes it', () => {
  expect(brokenBy('src/model/hen.ts', 'src/model/egg.ts')).toEqual(['no-runtime-cycles'])
  expect(brokenBy('src/model/lock.ts', 'src/model/key.ts')).toEqual([])
})
