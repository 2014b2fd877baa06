import { expect, onTestFinished, vi } from 'vitest'
import { GM_RIGHTS, type Pairing, type Rights } from '@/model/rights'
import { emptyState } from '@/model/state'
import { NOT_YET, type SyncStatus } from '@/model/syncStatus'
import type { Outcome } from '@/services/outcome'
import { foundFamily } from '@/services/setup/foundFamily'
import type { FamilyRecord } from '@/storage/FamilyRecord'
import type { Documents } from '@/storage/generations'
import type { Space } from '@/storage/spaces'
import { Vault } from '@/storage/Vault'
import { newLink, Replica } from '@/sync/Replica'
import { Syncer } from '@/sync/Syncer'
import { type Host, newFamilyOn, pair } from '../../server/support/server'
import { NodeSocket } from '../../server/support/socket'
import { freshBrowser } from '../../storage/support/browser'
import { asAction, familyAt, newClientId, newId, type Script } from '../../storage/support/noting'
import { aFamilyPlan, aQuest, EVERYONE, type FamilyWish, MONDAY } from '../../support/builders'
import { found, instantIn, type TestFamily } from '../../support/family'

/** Waits for what must come true. The limit only catches a hang. */
export const until = <Result>(check: () => Result | Promise<Result>) =>
  vi.waitFor(check, { timeout: 60_000, interval: 5 })

/** One device with the app's own storage and sync. Each has a space of its own in the one fake browser. */
export class Device {
  record: FamilyRecord | null = null
  statuses: SyncStatus[] = []
  syncer: Syncer | null = null
  pairing!: Pairing
  onChange: (family: TestFamily) => unknown = () => {}
  readonly vault: Vault

  /** Give two the same name and space to make them tabs of one browser. */
  constructor(
    readonly name: string,
    public at = instantIn('Europe/Berlin', MONDAY),
    readonly space = newId() as Space,
  ) {
    const changed = (record: FamilyRecord | null) => {
      this.record = record
      this.syncer?.nudge()
      this.onChange(this.family)
    }
    this.vault = new Vault(
      space,
      { device: name, clock: () => this.at, newId, newClientId },
      { changed, mishap() {} },
    )
    onTestFinished(async () => {
      await this.goOffline()
      await this.vault.close()
    })
  }

  /** What the device shows. Actions on it are not saved. */
  get family(): TestFamily {
    return familyAt(this.record?.state ?? emptyState(), this.at, this.name)
  }

  get status(): SyncStatus {
    return this.syncer?.status ?? NOT_YET
  }

  /** Saves all that the script does as one action. */
  commit(script: Script, purge = false): Promise<Outcome> {
    return this.vault.commit(asAction(script, this.at, this.name), purge)
  }

  goTo(moment: string): this {
    this.at = instantIn('Europe/Berlin', moment)
    return this
  }

  async documents(): Promise<Documents> {
    return found((await this.vault.documents()) ?? undefined, 'family')
  }

  goOnline(): this {
    const listener = {
      status: (status: SyncStatus) => void this.statuses.push(status),
      paired: (pairing: Pairing) => void (this.pairing = pairing),
    }
    this.syncer ??= new Syncer(this.vault, this.pairing, listener, NodeSocket)
    return this
  }

  async goOffline(): Promise<void> {
    const { syncer } = this
    this.syncer = null
    await syncer?.stop()
  }

  /** Resolves once the server has all that this device wrote. */
  async synced(): Promise<this> {
    this.goOnline()
    await until(async () => {
      const { link } = (await this.vault.disk.head()) ?? {}
      expect(link).toMatchObject({ stage: 'following', fetched: null, carried: [] })
      expect(link?.stranded).toHaveLength(this.status.unfiled.length)
      expect(await this.vault.disk.countWaiting()).toBe(0)
      expect(this.status).toMatchObject({ phase: 'synced', trouble: null })
    })
    return this
  }

  /** Connects anew, and so also has all that the server had. */
  async caughtUp(): Promise<this> {
    await this.goOffline()
    return this.synced()
  }

  async moveTo(host: Host): Promise<this> {
    this.pairing = await newFamilyOn(host)
    await new Replica(this.vault).relink(() => newLink(this.pairing, 'offering'))
    return this.synced()
  }

  /** Pairs another device, at this or another node, and waits until it has the family. */
  async invite(name: string, rights: Rights = GM_RIGHTS, server?: string): Promise<Device> {
    const device = new Device(name, this.at)
    device.pairing = await pair(this.pairing, rights, server)
    return device.synced()
  }
}

/** A device with a family of its own. Everyone has the daily "Dishes", unless other quests are given. */
export async function aDevice(name = 'phone', { at = MONDAY, ...wish }: FamilyWish & { at?: string } = {}) {
  const device = new Device(name).goTo(at)
  const plan = aFamilyPlan({ quests: [aQuest({ heroIds: EVERYONE })], ...wish })
  await device.commit((family) => family.must(foundFamily, plan))
  return device
}

/** Gives the Game Master's phone, whose family is on the server. */
export async function aFamilyOn(host: Host, wish?: FamilyWish & { at?: string }): Promise<Device> {
  return (await aDevice('phone', wish)).moveTo(host)
}

/** Each device sends what it has, and then takes what the others sent. */
export async function allInStep(...devices: Device[]): Promise<void> {
  await Promise.all(devices.map((device) => device.caughtUp()))
  await Promise.all(devices.map((device) => device.caughtUp()))
}

freshBrowser()
