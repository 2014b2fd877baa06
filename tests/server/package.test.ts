import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { expect, it } from 'vitest'
import { SERVER_CREDITS } from '@/content/serverCredits'
import { ask } from './support/api'
import { serve } from './support/command'
import { newFamilyOn, tempFolder } from './support/server'

it('the packed package serves the app and keeps a family, with only its own dependencies beside it', async () => {
  const folder = tempFolder()
  const env = { ...process.env, CHOREBOUND_SKIP_PREPARE: '1', npm_config_update_notifier: 'false' }
  const packed = execFileSync('npm', ['pack', '--silent', '--pack-destination', folder], {
    env,
    encoding: 'utf8',
  })
  execFileSync('tar', ['-xzf', packed.trim()], { cwd: folder })
  const { bin, dependencies } = JSON.parse(readFileSync(join(folder, 'package/package.json'), 'utf8'))
  mkdirSync(join(folder, 'node_modules'))
  for (const name of Object.keys(dependencies)) {
    symlinkSync(resolve('node_modules', name), join(folder, 'node_modules', name))
  }

  const server = await serve(
    tempFolder(),
    [],
    { CHOREBOUND_DIST: '' },
    join(folder, 'package', bin.chorebound),
  )
  expect(await (await fetch(server.url)).text()).toContain('<title>Chorebound</title>')
  const gm = await newFamilyOn(server)
  // These load their libraries only when they are first asked for.
  for (const route of ['GET /push', 'GET /openapi.json']) expect((await ask(gm, route)).status).toBe(200)
  expect(await server.stop()).toMatchObject({ status: 0, stderr: '' })
})

it('the Credits page names every package of the server, under its licence', () => {
  const read = (file) => readFileSync(file, 'utf8')
  const bundled = [...read('dist-server/LICENCES.md').matchAll(/^## (\S+) - \S+ \((.+)\)$/gm)].map(
    ([, name, licence]) => `${name} ${licence}`,
  )
  const beside = Object.keys(JSON.parse(read('package.json')).dependencies).map(
    (name) => `${name} ${JSON.parse(read(`node_modules/${name}/package.json`)).license}`,
  )
  const credited = SERVER_CREDITS.flatMap(({ licence, packages }) =>
    packages.map((name) => `${name} ${licence}`),
  )
  expect(new Set(credited)).toEqual(new Set([...bundled, ...beside]))
})

it('every package of the server comes with the text of its licence', () => {
  const entries = readFileSync('dist-server/LICENCES.md', 'utf8').split(/^(?=## \S+ - )/m)
  expect(entries.length).toBeGreaterThan(40)
  expect(entries.slice(1).filter((entry) => entry.length < 200)).toEqual([])
})
