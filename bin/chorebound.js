#!/usr/bin/env node
import { existsSync } from 'node:fs'

const bundle = new URL('../dist-server/cli.js', import.meta.url)

if (existsSync(bundle)) {
  const { main } = await import(bundle.href)
  await main(process.argv.slice(2))
} else {
  console.error('chorebound: The app has not been built. Run "npm run build" first.')
  process.exitCode = 1
}
