import { type Answers, type Changes, Denied, PROTOCOL_VERSION } from '@/model/protocol'
import { isSameRights, mayWrite, type Pairing } from '@/model/rights'
import type { SyncStatus, UnfiledClaim } from '@/model/syncStatus'
import { FORMAT_VERSION } from '@/model/terms'
import { nowIn } from '@/services/calendar/familyCalendar'
import { done, put } from '@/services/outcome'
import { canRefile, refileClaims, type StrandedClaim } from '@/services/quests/stranded'
import type { Head, Link } from '@/storage/log'
import type { Vault } from '@/storage/Vault'
import { claimsOfTheErased } from './leftOver'
import { Line } from './Line'
import { planFor } from './plan'
import { markOf, Outdated, Replica } from './Replica'
import { Sender } from './Sender'

/** A write that the server can't take now is tried again after this long. */
const BLOCKED_MS = 20_000

export interface Setting {
  vault: Vault
  pairing: Pairing
  report(change: Partial<SyncStatus>): void
  /** Told when the record has been replaced by one with these rights. */
  copied(pairing: Pairing): void
  WebSocket?: unknown
}

const isDenied = (error: unknown, ...codes: Denied['code'][]): error is Denied =>
  error instanceof Denied && codes.includes(error.code)

const unfiledOf = ({
  claim: { id, heroId, day },
  quest: { title, reward },
}: StrandedClaim): UnfiledClaim => ({
  id,
  heroId,
  day,
  title,
  reward,
})

/** One connection's work: it brings the record in step with the server, and keeps it so. */
export class Session {
  readonly line: Line
  private readonly replica: Replica
  private readonly sender: Sender
  private readonly inbox: Changes[] = []
  private isDue = true
  private wake = (): void => {}
  private blocked: { until: number; by: Denied } | null = null

  constructor(private readonly setting: Setting) {
    const { vault, pairing, report, WebSocket } = setting
    this.line = new Line(
      pairing,
      (news) => {
        if ('changes' in news) this.inbox.push(news.changes)
        else if ('replaced' in news) this.line.close(new Outdated())
        this.nudge()
      },
      WebSocket,
    )
    this.replica = new Replica(vault)
    this.sender = new Sender(this.line, vault.disk, this.replica, (progress) => report({ progress }))
  }

  nudge(): void {
    this.isDue = true
    this.wake()
  }

  /** Tries now what the server last refused. */
  unblock(): void {
    if (this.blocked) this.blocked.until = 0
    this.nudge()
  }

  /** Only ever ends by throwing why. */
  async run(): Promise<never> {
    let why: Error | undefined
    void this.line.ended.then((error) => {
      why = error
      this.nudge()
    })
    await this.line.ready
    const server = await this.line.ask({ type: 'hello', protocol: PROTOCOL_VERSION, format: FORMAT_VERSION })
    await this.align(await this.replica.head(), server)
    const head = await this.replica.head()
    if (head?.link?.stage !== 'following') throw new Outdated()
    await this.line.ask({ type: 'follow', generation: head.generation, after: head.link.cursor })
    while (!why) {
      this.isDue = false
      await this.round(head)
      await this.rest()
    }
    throw why
  }

  private async rest(): Promise<void> {
    if (this.isDue) return
    const timer = this.blocked ? setTimeout(() => this.unblock(), BLOCKED_MS) : undefined
    await new Promise<void>((resolve) => (this.wake = resolve))
    clearTimeout(timer)
  }

  private async align(head: Head | undefined, server: Answers['hello']): Promise<void> {
    const plan = planFor(head, server)
    if (plan === 'follow') return
    if (plan === 'wait') throw new Denied('no-family-yet', 'The family has not arrived yet.')
    this.setting.report({ phase: 'waiting', trouble: null })
    if (head && plan === 'resend') await this.sender.again(head, server.rights)
    if (!head?.link || plan === 'resend' || plan === 'copy') return this.copy(head, server)
    const { era, epoch } = plan === 'offer' ? await this.sender.family(head, head.link.era) : server
    await this.replica.changeLink(head, { stage: 'following', era, epoch, cursor: 0 })
  }

  private async copy(head: Head | undefined, { generation, rights }: Answers['hello']): Promise<void> {
    const { vault } = this.setting
    if (head?.link && generation && head.link.stage !== 'refused') {
      // What the device wrote with its old rights is sent if the new ones allow it too.
      const both = [head.link.pairing, rights]
      const entries = (await vault.disk.waiting()).filter(
        (entry) =>
          entry.generation === generation &&
          entry.deltas.every(({ doc }) => both.every((each) => mayWrite(each, doc))),
      )
      await this.sender.actions(generation, entries).catch(async (error: unknown) => {
        if (!isDenied(error, 'gap', 'forbidden', 'malformed')) throw error
        await this.replica.changeLink(head, { stage: 'refused' })
      })
    }
    const pairing = { ...this.setting.pairing, ...rights }
    await this.replica.takeCopy(head, pairing, await this.line.ask({ type: 'present' }))
    this.setting.copied(pairing)
  }

  /** Does a little of each thing that is due, so that none holds up another. */
  private async round(began: Head): Promise<void> {
    const { vault, report } = this.setting
    if (this.inbox.length > 0) await this.receive(began, this.inbox.splice(0))
    const head = await this.replica.head()
    const link = head?.link
    if (link?.stage !== 'following' || markOf(head) !== markOf(began)) throw new Outdated()
    if (!isSameRights(link.pairing, this.setting.pairing)) this.setting.copied(link.pairing)
    const unfiled = link.stranded.length + link.carried.length > 0 ? await this.refile(began, link) : []
    await this.flush(began, link)

    const { fetched } = link
    const waiting = await vault.disk.countWaiting()
    const isSynced = waiting === 0 && !fetched && this.inbox.length === 0
    report({
      phase: isSynced ? 'synced' : 'waiting',
      waiting,
      unfiled: unfiled.map(unfiledOf),
      trouble: this.blocked?.by.code ?? null,
      progress: fetched && { kind: 'fetching', done: fetched.of - fetched.left, of: fetched.of },
      ...(isSynced && { syncedAt: vault.surroundings.clock() }),
    })
    if (fetched) {
      const instalment = await this.line.ask({
        type: 'history',
        generation: began.generation,
        before: fetched.from,
      })
      await this.replica.addHistory(began, fetched.from, instalment)
    }
    this.isDue ||= fetched !== null || (waiting > 0 && !this.blocked)
  }

  private async receive(head: Head, batches: Changes[]): Promise<void> {
    await this.replica.receive(head, batches)
    if (!batches.some(({ purge }) => purge)) return
    const lost = await this.setting.vault.withDisk(async (disk, record) =>
      record ? claimsOfTheErased(await disk.waiting(), record.state) : [],
    )
    if (lost.length === 0) return
    const isKnown = ({ claim }: StrandedClaim): boolean => lost.some((each) => each.claim.id === claim.id)
    await this.replica.changeStranded((kept) => [...kept.filter((each) => !isKnown(each)), ...lost])
  }

  private async flush(head: Head, link: Link): Promise<void> {
    if (this.blocked && performance.now() < this.blocked.until) return
    const { disk } = this.setting.vault
    const all = await disk.waiting()
    const now = await this.replica.head()
    if (markOf(now) !== markOf(head)) throw new Outdated()
    // What was written before this device restored a backup has no family left to go to.
    const old = all.filter(({ generation }) => generation !== head.generation)
    if (old.length > 0) await disk.removeWaiting(old.map(({ seq }) => seq))
    const entries = all.filter((entry) => !old.includes(entry))
    if (entries.length > 0) this.setting.report({ phase: 'waiting', waiting: entries.length })
    try {
      await this.sender.actions(head.generation, entries).catch((error: unknown) => {
        if (!isDenied(error, 'gap')) throw error
        return this.sender.again(head, link.pairing)
      })
      this.blocked = null
    } catch (error) {
      if (isDenied(error, 'disk-full', 'family-full', 'server-error')) {
        this.blocked = { until: performance.now() + BLOCKED_MS, by: error }
        return
      }
      if (!isDenied(error, 'gap', 'forbidden', 'malformed')) throw error
      // Every later write builds on the one that was refused, so this record can't go on.
      await this.replica.changeLink(head, { stage: 'refused' })
      throw new Outdated()
    }
  }

  /**
   * Gives the claims that must wait for their hero to come back. Filing a row twice changes nothing,
   * so a crash between the two steps is harmless.
   */
  private async refile(head: Head, { stranded, carried, pairing }: Link): Promise<StrandedClaim[]> {
    const { vault } = this.setting
    let left: StrandedClaim[] = []
    const { clock, device, newId } = vault.surroundings
    const outcome = await vault.commit((state) => {
      left = stranded.filter((each) => !canRefile(state, pairing, each))
      const now = nowIn(state, clock())
      const claims = refileClaims(
        state,
        { stranded, rights: pairing },
        { now, latestDay: now.day, device, newId },
      )
      return claims.ok ? done([...carried.map((row) => put(row)), ...claims.changes]) : claims
    })
    // It is refused while a month that it needs is still on its way.
    if (outcome.ok && left.length < stranded.length + carried.length)
      await this.replica.changeLink(head, { stranded: left, carried: [] })
    return left
  }
}
