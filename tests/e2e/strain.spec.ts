import { mkdirSync } from 'node:fs'
import { disk } from '../strain/disk'
import { kills } from '../strain/kills'
import { Rig, type Strain } from '../strain/Rig'
import { taps } from '../strain/taps'
import { test } from './support/server'

/** A share of `npm run strain`. docs/strain.md says where the other strains have theirs. */
const SHARES: [string, Strain, number][] = [
  ['two kills in play lose nothing that was confirmed', kills, 2],
  ['a disk that fills in play loses nothing, and play goes on once it is freed', disk, 1],
  ['random taps in every part break nothing', taps(), 5],
]

for (const [title, strain, count] of SHARES) {
  test(title, async ({ server }) => {
    const folder = test.info().outputPath()
    mkdirSync(folder, { recursive: true })
    const site = process.env.CHOREBOUND_DIST ?? 'dist'
    await new Rig({ url: server.url, site, folder, seed: 1, count, playTaps: 5 }).run(strain)
  })
}
