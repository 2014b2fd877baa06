import { onTestFinished } from 'vitest'
import { emptyState, type FamilyState, stateOf } from '@/model/state'
import type { Outcome } from '@/services/outcome'
import { foundFamily } from '@/services/setup/foundFamily'
import type { FamilyRecord } from '@/storage/FamilyRecord'
import type { Documents } from '@/storage/generations'
import type { Mishap } from '@/storage/RecordKeeper'
import { readRows } from '@/storage/shelf'
import { readSnapshot } from '@/storage/snapshot'
import { Vault } from '@/storage/Vault'
import { aFamilyPlan, aQuest, EVERYONE, type FamilyWish, MONDAY } from '../../support/builders'
import { found, instantIn, type TestFamily } from '../../support/family'
import { freshBrowser } from './browser'
import { asAction, familyAt, newClientId, newId, type Script } from './noting'

/** All of history at once, with no summary. */
export const wholeState = (documents: Documents): FamilyState =>
  stateOf(Object.entries(documents).flatMap(([name, rows]) => readRows(name, rows)))

export function snapshotState(): FamilyState {
  const snapshot = readSnapshot('family')
  if (!snapshot || snapshot === 'damaged') throw new Error('There is no snapshot.')
  return stateOf(snapshot.rows)
}

/** The app's storage in one tab, with a clock that tests set. */
export class Tab {
  record: FamilyRecord | null = null
  mishaps: Mishap[] = []
  vault = this.newVault()

  constructor(public at = instantIn('Europe/Berlin', MONDAY)) {
    onTestFinished(() => this.vault.close())
  }

  private newVault(): Vault {
    return new Vault(
      'family',
      { device: 'tablet', clock: () => this.at, newId, newClientId },
      { changed: (record) => (this.record = record), mishap: (what) => this.mishaps.push(what) },
    )
  }

  /** What the tab shows. Actions on it are not saved. */
  get family(): TestFamily {
    return familyAt(this.record?.state ?? emptyState(), this.at)
  }

  /** Saves all that the script does as one commit. */
  commit(script: Script, purge = false): Promise<Outcome> {
    return this.vault.commit(asAction(script, this.at), purge)
  }

  goTo(moment: string): this {
    this.at = instantIn('Europe/Berlin', moment)
    return this
  }

  /** Closes the app, lets something happen to what it saved, and opens it again. */
  async relaunch(meanwhile?: () => unknown): Promise<void> {
    await this.vault.close()
    await meanwhile?.()
    this.record = null
    this.vault = this.newVault()
    await this.vault.refresh()
  }

  async documents(): Promise<Documents> {
    return found((await this.vault.documents()) ?? undefined, 'family')
  }

  /** On each day Ada does her dishes, and the claim is approved. */
  async liveThrough(days: string[]): Promise<void> {
    for (const day of days) {
      await this.goTo(day).commit((family) => family.claim())
      await this.commit((family) => family.approve(found(family.card().claim).id))
    }
  }
}

/** A fresh browser with a family in it. Everyone has the daily "Dishes", unless other quests are given. */
export async function aTab({ at = MONDAY, ...wish }: FamilyWish & { at?: string } = {}): Promise<Tab> {
  freshBrowser()
  const tab = new Tab().goTo(at)
  await tab.vault.refresh()
  const plan = aFamilyPlan({ quests: [aQuest({ heroIds: EVERYONE })], ...wish })
  await tab.commit((family) => family.must(foundFamily, plan))
  return tab
}

export async function secondTab(first: Tab): Promise<Tab> {
  const tab = new Tab(first.at)
  await tab.vault.refresh()
  return tab
}
