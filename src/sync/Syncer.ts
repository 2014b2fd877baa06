import { Denied } from '@/model/protocol'
import type { Pairing } from '@/model/rights'
import { NOT_YET, type SyncStatus, type SyncTrouble } from '@/model/syncStatus'
import type { Vault } from '@/storage/Vault'
import { newLink, Outdated, Replica } from './Replica'
import { Session } from './Session'
import { Unreachable } from './Unreachable'

/** The pauses between tries, until one ends in step. */
const PAUSES_MS = [0, 500, 1000, 2000, 4000, 8000, 15_000]
/** For troubles that only a person can mend. */
const LONG_PAUSE_MS = 300_000
const LASTING: SyncTrouble[] = ['unauthorized', 'update-app', 'update-server', 'too-large']

export interface SyncListener {
  status(status: SyncStatus): void
  /** The Game Master has given this device other rights, and its record is now one with those. */
  paired(pairing: Pairing): void
}

function troubleOf(error: unknown): SyncTrouble | null {
  if (error instanceof Denied) return error.code === 'replaced' ? null : error.code
  if (error instanceof DOMException && error.name === 'QuotaExceededError') return 'device-full'
  if (!(error instanceof Unreachable || error instanceof Outdated)) console.warn(error)
  return null
}

/** Keeps one tab's record in step with a server, through any number of connections. Tabs need not take turns. */
export class Syncer {
  status = NOT_YET
  private session: Session | null = null
  private tries = 0
  private isStopped = false
  private endPause = (): void => {}
  private readonly running: Promise<void>

  constructor(
    private readonly vault: Vault,
    private pairing: Pairing,
    private readonly listener: SyncListener,
    /** For Node, which has none of its own. */
    private readonly WebSocket?: unknown,
  ) {
    this.running = this.run()
  }

  /** The record has changed. */
  nudge(): void {
    if (this.status.phase === 'connecting' || this.status.phase === 'offline') void this.count()
    this.session?.nudge()
  }

  /** There is a reason to try at once, such as a network that is back. */
  retry(): void {
    this.tries = 0
    this.session?.unblock()
    this.endPause()
  }

  /** The connection may be dead without having said so. */
  reconnect(): void {
    this.session?.line.close()
    this.retry()
  }

  /** Gives up the claims that wait for a hero who has left. */
  async forgetUnfiled(): Promise<void> {
    const ids = new Set(this.status.unfiled.map(({ id }) => id))
    await new Replica(this.vault).changeStranded((kept) => kept.filter(({ claim }) => !ids.has(claim.id)))
    this.report({ unfiled: [] })
  }

  stop(): Promise<void> {
    this.isStopped = true
    this.reconnect()
    return this.running
  }

  private async run(): Promise<void> {
    while (!this.isStopped) {
      const why = await this.connect().catch((error: unknown) => error)
      this.session?.line.close()
      this.session = null
      if (this.isStopped) return
      const trouble = troubleOf(why)
      // The first break is as a rule mended at once, and isn't worth showing.
      const phase = trouble || (this.tries > 0 && !(why instanceof Outdated)) ? 'offline' : 'connecting'
      this.report({ phase, trouble, progress: null })
      const pausing = this.pause(trouble && LASTING.includes(trouble) ? LONG_PAUSE_MS : this.nextPause())
      await this.count()
      await pausing
    }
  }

  /** Spread out, so that a server which is back isn't met by every device at once. */
  private nextPause(): number {
    return (PAUSES_MS[Math.min(this.tries++, PAUSES_MS.length - 1)] ?? 0) * (0.5 + Math.random() / 2)
  }

  private pause(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, ms)
      this.endPause = () => {
        clearTimeout(timer)
        resolve()
      }
    })
  }

  private async connect(): Promise<void> {
    const { vault, pairing, WebSocket } = this
    // A record that was rebuilt has lost its link, and a device that joined again has a new token.
    await new Replica(vault).relink(({ link }) => {
      if (link?.pairing.familyId !== pairing.familyId) return newLink(pairing, 'adrift')
      if (link.pairing.deviceId === pairing.deviceId && link.pairing.server === pairing.server) return link
      return { ...link, pairing: { ...pairing, role: link.pairing.role, heroes: link.pairing.heroes } }
    })
    await this.count()
    if (this.isStopped) return
    const setting = {
      ...{ vault, pairing, WebSocket },
      report: (change: Partial<SyncStatus>): void => this.report(change),
      copied: (copied: Pairing): void => this.listener.paired((this.pairing = setting.pairing = copied)),
    }
    this.session = new Session(setting)
    await this.session.run()
  }

  private async count(): Promise<void> {
    const waiting = await this.vault.disk.countWaiting().catch(() => this.status.waiting)
    this.report({ waiting })
  }

  private report(change: Partial<SyncStatus>): void {
    if (this.isStopped) return
    if (change.phase === 'synced') this.tries = 0
    this.listener.status((this.status = { ...this.status, ...change }))
  }
}
