import { expect, it } from 'vitest'
import { addQuests } from '@/services/gm/compendium'
import { addHero } from '@/services/gm/heroes'
import { approveAll } from '@/services/gm/verdicts'
import { waitingClaims } from '@/services/gm/approvals'
import { SnapshotKeeper } from '@/storage/SnapshotKeeper'
import { stateOfDocuments } from '@/storage/backup'
import { familyAged, largeOn } from '../bench/families'
import { aHero, aQuest, MONDAY, steps, weekly } from '../support/builders'
import { loseRecord, savedSnapshot } from './support/damage'
import { familyAt } from './support/noting'
import { aTab, snapshotState } from './support/tab'

it('the snapshot of twelve heroes and 240 wordy quests stays under 200 KB, with every balance right', async () => {
  const tab = await aTab({ quests: [] })
  const heroIds = Array.from({ length: 12 }, (_, index) => `hero-${index}`)
  const face = { parts: {}, skin: 'f2d3b1', svg: 'x'.repeat(30_000) }
  await tab.commit((family) => {
    for (const id of heroIds) family.must(addHero, { id, plan: aHero({ name: id, face }) })
    const plans = Array.from({ length: 240 }, (_, index) =>
      aQuest({
        title: `皿洗い ${index}`,
        notes: '皿'.repeat(400),
        chores: steps(6),
        heroIds: [heroIds[index % 12]!],
      }),
    )
    family.must(addQuests, { plans })
  })
  await tab.commit((family) => {
    const claimIds = heroIds.flatMap((id) => family.claimOn([MONDAY], id))
    family.must(approveAll, { claimIds })
  })
  tab.vault.flushSnapshot()

  const bytes = Buffer.byteLength(savedSnapshot())
  expect(bytes).toBeLessThan(200_000)
  expect(bytes).toBeGreaterThan(180_000)
  const painted = familyAt(snapshotState(), tab.at)
  expect(heroIds.map((id) => painted.balance(id).gp)).toEqual(Array(12).fill(100))

  await tab.relaunch(loseRecord)
  expect(heroIds.map((id) => tab.family.balance(id).gp)).toEqual(Array(12).fill(100))
  expect(waitingClaims(tab.family.state, MONDAY)).toEqual([])
})

it('a schedule that was replaced long ago does not come back in the snapshot', async () => {
  const tab = await aTab({ quests: [aQuest({ repeat: weekly(1), miss: 'waits' })] })
  await tab.liveThrough([MONDAY])
  await tab.goTo('2026-09-16').commit((family) => family.edit({ repeat: { kind: 'bounty', perDay: 1 } }))
  await tab.goTo('2026-10-06').commit((family) => family.edit({ repeat: weekly(1), end: '2026-10-07' }))
  await tab.relaunch(() => tab.goTo('2026-12-01'))
  tab.vault.flushSnapshot()
  expect([tab.family.glance(), familyAt(snapshotState(), tab.at).glance()]).toEqual([[], []])
})

it('it stays under 200 KB when the summary of eight busy heroes is large', () => {
  const state = stateOfDocuments(familyAged(60, '2027-03-22', largeOn).documents)
  const keeper = new SnapshotKeeper('family', () => Date.parse('2027-03-22T09:00Z'))
  keeper.follow({ state, head: { generation: 'first', seq: 1 } })
  keeper.flush()
  expect(Buffer.byteLength(savedSnapshot())).toBeLessThan(200_000)
  expect(Buffer.byteLength(savedSnapshot())).toBeGreaterThan(190_000)
})
