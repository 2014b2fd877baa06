import { monthOfDocument, SECRETS_DOCUMENT, SUMMARIES } from '@/model/documents'
import type { Answers, Changes, Instalment } from '@/model/protocol'
import { isSameRights, type Pairing } from '@/model/rights'
import { emptyState } from '@/model/state'
import type { Disk } from '@/storage/disk'
import { writerFor } from '@/storage/FamilyRecord'
import { type Batch, type Delta, type Head, isIntact, type Link } from '@/storage/log'
import { EMPTY_UPDATE, RecordDamaged, RowDocument, UPDATES_BEFORE_COMPACTING } from '@/storage/RowDocument'
import type { Vault } from '@/storage/Vault'
import { leftOver } from './leftOver'
import { asUpdate, merged, unpack } from './parcels'

/** The record is no longer the one that a piece of work began on, so the work starts again. */
export class Outdated extends Error {}

/** While this stays the same, a record only grows. A restore, a repair, a copy or a new pairing changes it. */
export const markOf = (head: Head | undefined): string =>
  [head?.generation, head?.link?.copiedAt, head?.link?.pairing.deviceId].join('/')

export function newLink(pairing: Pairing, stage: Link['stage']): Link {
  const held = { heldFrom: null, fetched: null, stranded: [], carried: [] }
  return { pairing, stage, era: 0, epoch: '', cursor: 0, copiedAt: 0, ...held }
}

type Linked = Head & { link: Link }

/** A device's copy of the family, as sync reads and writes it. Each change is one transaction. */
export class Replica {
  constructor(private readonly vault: Vault) {}

  head(): Promise<Head | undefined> {
    return this.vault.disk.head()
  }

  /** Puts a link on the record, or with undefined takes it off. Nothing happens where there is no record. */
  relink(linkFor: (head: Head) => Link | undefined): Promise<void> {
    return this.vault.withDisk(async (disk) => {
      for (let head = await disk.head(); head; head = await disk.head()) {
        const link = linkFor(head)
        const batch = {
          head: { ...head, link },
          updates: [],
          emptyOutbox: link?.pairing.familyId !== head.link?.pairing.familyId,
        }
        if (link === head.link || (await disk.write(head, batch))) return
      }
    })
  }

  changeLink(seen: Head, change: Partial<Link>): Promise<void> {
    return this.write(seen, async (head) => ({
      head: { ...head, link: { ...head.link, ...change } },
      updates: [],
    }))
  }

  changeStranded(change: (stranded: Link['stranded']) => Link['stranded']): Promise<void> {
    return this.relink(({ link }) => link && { ...link, stranded: change(link.stranded) })
  }

  /** Every document whole, and the transaction that they are as of. */
  everything(seen: Head): Promise<{ seq: number; documents: Delta[] }> {
    return this.vault.withDisk(async (disk) => {
      const head = await disk.head()
      if (!head || markOf(head) !== markOf(seen)) throw new Outdated()
      const start = `${head.generation}/`
      const named = (await disk.read(start)).map((update) => ({
        ...update,
        doc: update.doc.slice(start.length),
      }))
      const kept = named.filter((update) => isIntact(update) || !update.doc.startsWith(SUMMARIES))
      if (!kept.every(isIntact)) throw new RecordDamaged('An update fails its checksum')
      return { seq: head.seq, documents: merged(kept) }
    })
  }

  /** Stores other devices' writes. Those to months that are still to come will come with them. */
  receive(seen: Head, batches: Changes[]): Promise<void> {
    return this.write(seen, async (head, disk) => {
      const { link, generation } = head
      const fresh = batches.filter(({ seq }) => seq > link.cursor)
      const purge = fresh.some((changes) => changes.purge)
      const all = merged(fresh.flatMap(({ updates }) => unpack(updates)))
      if (all.length === 0 && !purge) return null
      // The summary that stands for the missing months holds what was erased, and only the server can make another.
      if (purge && link.heldFrom)
        return { head: { ...head, link: { ...link, stage: 'adrift' } }, updates: [] }
      const updates: Batch['updates'] = []
      for (const { doc: name, data } of all) {
        if ((monthOfDocument(name) ?? '~') < (link.fetched?.from ?? '')) continue
        const doc = `${generation}/${name}`
        const whole = purge || (await disk.countUpdates(doc)) >= UPDATES_BEFORE_COMPACTING
        const saved = whole ? (await disk.read(doc)).filter((update) => update.doc === doc) : []
        updates.push({
          doc,
          whole,
          data: whole ? new RowDocument([...saved, asUpdate({ doc, data })]).whole() : data,
        })
      }
      const cursor = Math.max(...fresh.map(({ seq }) => seq))
      return {
        head: { ...head, link: { ...link, cursor }, previous: purge ? null : head.previous },
        updates,
        ...(purge && { discard: [`${generation}/${SUMMARIES}`], discardOthers: true }),
      }
    })
  }

  /** Stores the months before `before`, unless another tab has them, or has passed over later writes to them. */
  addHistory(seen: Head, before: string, { seq, updates, from, monthsLeft }: Instalment): Promise<void> {
    return this.write(seen, async (head) => {
      const { link, generation } = head
      if (link.fetched?.from !== before || link.cursor > seq) return null
      const fetched = from ? { ...link.fetched, from, left: monthsLeft } : null
      return {
        head: { ...head, link: { ...link, fetched, heldFrom: fetched && link.heldFrom } },
        updates: unpack(updates).map(({ doc, data }) => ({ doc: `${generation}/${doc}`, data, whole: true })),
      }
    })
  }

  /** Throws the record away for the server's. What it had not sent, and may still, is kept in the link. */
  takeCopy(seen: Head | undefined, pairing: Pairing, present: Answers['present']): Promise<void> {
    const { era, epoch, seq: cursor, from, monthsLeft } = present
    const generation = present.generation ?? ''
    const given = unpack(present.updates)
    const hasSecrets = given.some(({ doc }) => doc === SECRETS_DOCUMENT)
    const documents = hasSecrets ? given : [...given, { doc: SECRETS_DOCUMENT, data: EMPTY_UPDATE }]
    return this.vault.withDisk(async (disk, record) => {
      await record?.catchUp()
      const head = record?.head ?? (await disk.head())
      if (markOf(head) !== markOf(seen)) throw new Outdated()
      const unsent = await disk.waiting()
      const last = head?.link
      const canSend = last && isSameRights(last.pairing, pairing) && last.stage !== 'refused'
      if (canSend && unsent.some((entry) => entry.generation === generation)) throw new Outdated()
      const firstSeq = ((await disk.newest())?.seq ?? 0) + 1
      const link: Link = {
        ...newLink(pairing, 'following'),
        ...{ era, epoch, cursor, copiedAt: head ? head.seq + 1 : firstSeq, heldFrom: from },
        fetched: from ? { from, left: monthsLeft, of: monthsLeft } : null,
        ...(last && leftOver(last, unsent, record?.state ?? emptyState(), { era, rights: pairing })),
      }
      // Writes of the old client id may be lost for good, and Yjs would wait for them.
      const writer = writerFor(undefined, this.vault.surroundings)
      const batch = {
        head: { generation, previous: null, writer, link },
        updates: documents.map(({ doc, data }) => ({ doc: `${generation}/${doc}`, data })),
        ...{ discard: [`${generation}/`], discardOthers: true, emptyOutbox: true },
      }
      if (!(await disk.write(head, batch, firstSeq))) throw new Outdated()
    })
  }

  /** `batchFor` is asked again if another tab writes first. */
  private write(seen: Head, batchFor: (head: Linked, disk: Disk) => Promise<Batch | null>): Promise<void> {
    return this.vault.withDisk(async (disk) => {
      for (;;) {
        const head = await disk.head()
        if (!head?.link || markOf(head) !== markOf(seen)) throw new Outdated()
        const batch = await batchFor({ ...head, link: head.link }, disk)
        if (!batch || (await disk.write(head, batch))) return
      }
    })
  }
}
