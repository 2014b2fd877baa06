import { Denied, type Standing } from '@/model/protocol'
import { mayWrite } from '@/model/rights'
import type { Delta, Outgoing } from '@/storage/log'
import type { Device, Devices } from '../access/Devices'
import type { Database, Queries } from '../db/Database'
import { LIMITS, MEGABYTE } from '../limits'
import { Turns } from '../Turns'
import { Audience, type Member } from './Audience'
import { Checker } from './Checker'
import { advance, type FamilyRow, readFamily, standingOf } from './familyRows'
import { GenerationLog } from './GenerationLog'
import { bytesOf, pack } from './parcels'
import { stage, switchTo } from './staging'
import { wholeOf } from './updates'

const UPDATES_BEFORE_COMPACTING = 100

/** A write that this node has saved. `by` is null when the server itself acted. */
export interface Written {
  familyId: string
  documents: string[]
  by: Device | null
}

export interface RoomSetting {
  database: Database
  devices: Devices
  familyBytes: number
  written(what: Written): void
}

export const GONE = (): Denied => new Denied('unauthorized', 'This device is not one of a family here.')
const REPLACED = (): Denied => new Denied('replaced', 'The family has been restored from a backup since.')

/**
 * One family on one node: it saves each write, and only then tells the other devices. The database is the
 * only truth. A write is saved only if the family's row is still as this node last saw it.
 */
export class Room {
  readonly audience = new Audience()
  readonly turns = new Turns()
  /** The row as of the last changes that the audience was sent. */
  family: FamilyRow | undefined
  private checker: Checker | null = null

  constructor(
    readonly familyId: string,
    private readonly setting: RoomSetting,
  ) {}

  /** Takes in what other nodes, and the command line, have changed. */
  refresh(): Promise<FamilyRow | undefined> {
    return this.turns.take(() => this.catchUp())
  }

  join(member: Member): Promise<void> {
    return this.turns.take(async () => {
      const [oldest, ...others] = this.audience.ofDevice(member.device.id)
      if (others.length + 1 >= LIMITS.socketsPerDevice) oldest?.cut('too-many')
      await this.catchUp()
      this.audience.add(member)
      // It may have been revoked between showing its token and now.
      this.audience.holdTo(await this.setting.devices.ofFamily(this.familyId))
    })
  }

  standing(member: Member): Promise<Standing> {
    return this.turns.take(async () => standingOf(await this.latestFor(member)))
  }

  /** Sends every write after `after`, and from then on each as it is saved. */
  follow(member: Member, generation: string, after: number): Promise<void> {
    return this.turns.take(async () => {
      const { seq, purgedSeq, ...family } = await this.latestFor(member)
      if (family.generation !== generation) throw REPLACED()
      if (after > seq) throw new Denied('gap', 'The device has writes that the server has lost.')
      const updates = after < seq ? pack(await this.logOf(generation).since(after)) : []
      this.audience.follow(member, { generation, seq, updates, purge: purgedSeq > after })
      await this.checkerOf(generation).prepare()
    })
  }

  /** Resolves once the write is on disk. All of it is refused if any of it is. */
  async write(member: Member, generation: string, outgoing: Outgoing): Promise<void> {
    const barred = outgoing.deltas.find(({ doc }) => !mayWrite(member.device, doc))
    if (barred) throw new Denied('forbidden', `This device may not write to ${barred.doc}.`)
    const purge = outgoing.purge && member.device.role === 'gm'
    await this.asOfLatest(member, async (family) => {
      if (family.generation !== generation) throw REPLACED()
      return this.append(family, generation, { ...outgoing, purge }, member)
    })
  }

  /** The server's own write, made from the log as it stood at `expected`. False if it has moved on. */
  writeAt(expected: { generation: string; seq: number }, outgoing: Outgoing): Promise<boolean> {
    return this.turns.take(async () => {
      const family = await this.catchUp()
      if (family?.generation !== expected.generation || family.seq !== expected.seq) return false
      return this.append(family, expected.generation, outgoing, null)
    })
  }

  /** Keeps documents of a generation that is to become the family. */
  stage(member: Member, generation: string, updates: Delta[]): Promise<void> {
    const { database, familyBytes } = this.setting
    return this.asOfLatest(member, (family) => stage(database, family, generation, updates, familyBytes))
  }

  async switchTo(
    member: Member,
    offer: { generation: string; era: number; documents: number },
  ): Promise<Standing> {
    await this.asOfLatest(member, (family) => switchTo(this.setting.database, family, offer))
    this.setting.written({ familyId: this.familyId, documents: [], by: member.device })
    return this.standing(member)
  }

  logOf(generation: string, queries: Queries = this.setting.database): GenerationLog {
    return new GenerationLog(queries, this.familyId, generation)
  }

  /** Tries on the row as it was last seen, which as a rule is right, and again whenever it turns out to be old. */
  private asOfLatest(member: Member, attempt: (family: FamilyRow) => Promise<boolean>): Promise<void> {
    return this.turns.take(async () => {
      for (;;) {
        const { family } = this
        if (!family || !this.audience.has(member)) throw GONE()
        try {
          if (await attempt(family)) return
          await this.catchUp()
        } catch (error) {
          if (!(error instanceof Denied) || (await this.catchUp())?.seq === family.seq) throw error
        }
      }
    })
  }

  private async latestFor(member: Member): Promise<FamilyRow> {
    const family = await this.catchUp()
    if (!family || !this.audience.has(member)) throw GONE()
    return family
  }

  private async catchUp(): Promise<FamilyRow | undefined> {
    const before = this.family
    const family = await readFamily(this.setting.database, this.familyId)
    if (before && family?.roster !== before.roster) {
      this.audience.holdTo(await this.setting.devices.ofFamily(this.familyId))
    }
    if (!family?.generation || family.generation !== before?.generation || family.epoch !== before.epoch) {
      this.checker = null
      this.audience.tellReplaced()
    } else if (family.seq > before.seq) {
      const { generation, seq, purgedSeq } = family
      const updates = await this.logOf(generation).since(before.seq)
      this.checker?.noteSaved(updates)
      this.audience.relay({ generation, seq, updates: pack(updates), purge: purgedSeq > before.seq })
    }
    return (this.family = family)
  }

  private async append(
    family: FamilyRow,
    generation: string,
    { deltas, purge }: Outgoing,
    member: Member | null,
  ): Promise<boolean> {
    const checker = this.checkerOf(generation)
    const updates = await checker.check(deltas)
    const seq = family.seq + 1
    const next = { ...family, seq, bytes: family.bytes + bytesOf(updates), ...(purge && { purgedSeq: seq }) }
    if (updates.length > 0) {
      this.checkRoomFor(next.bytes, member, purge)
      const isSaved = await this.setting.database.transaction(async (queries) => {
        if (!(await advance(queries, family, next))) return false
        await this.logOf(generation, queries).put(seq, updates)
        return true
      })
      if (!isSaved) return false
      this.family = next
      checker.noteSaved(updates)
      this.audience.relay({ generation, seq, updates: pack(updates), purge }, member)
      const documents = updates.map(({ doc }) => doc)
      this.setting.written({ familyId: this.familyId, documents, by: member?.device ?? null })
    }
    // An erasure is answered only once no trace is left, so a device that hears nothing asks again.
    if (purge)
      return this.compact(
        checker,
        deltas.map(({ doc }) => doc),
        true,
      )
    // The log only stays longer if this fails.
    if (checker.overgrown(UPDATES_BEFORE_COMPACTING).length > 0)
      setImmediate(() => this.tidy().catch(() => {}))
    return true
  }

  private checkRoomFor(bytes: number, member: Member | null, purge = false): void {
    const { familyBytes } = this.setting
    const share = member?.device.role === 'hero' ? LIMITS.heroShare : purge ? LIMITS.erasureShare : 1
    if (bytes <= familyBytes * share) return
    throw new Denied('family-full', `A family may keep ${familyBytes / MEGABYTE} MB on this server.`)
  }

  private checkerOf(generation: string): Checker {
    return (this.checker ??= new Checker(this.logOf(generation)))
  }

  private tidy(): Promise<void> {
    return this.turns.take(async () => {
      const names = this.checker?.overgrown(UPDATES_BEFORE_COMPACTING) ?? []
      if (this.checker && names.length > 0) await this.compact(this.checker, names, false)
    })
  }

  /** A document takes the place of its last update, so whoever lacked any of them is sent it. */
  private async compact(checker: Checker, names: string[], purge: boolean): Promise<boolean> {
    const { family } = this
    if (!family) return false
    const next = { ...family }
    const isSaved = await this.setting.database.transaction(async (queries) => {
      if (!(await advance(queries, family, family))) return false
      const log = this.logOf(checker.log.generation, queries)
      for (const doc of names) {
        const saved = await log.ofDocument(doc)
        next.bytes += await log.replace({ doc, seq: saved.at(-1)?.seq ?? 0, data: wholeOf(saved) })
      }
      if (purge) await log.dropSummaries()
      return advance(queries, family, next)
    })
    if (!isSaved) return false
    this.family = next
    for (const name of names) checker.noteCompacted(name)
    if (purge) await this.setting.database.scrub?.()
    return true
  }
}
