import { fromBase64, toBase64 } from 'lib0/buffer'
import { applyAwarenessUpdate, Awareness, encodeAwarenessUpdate } from 'y-protocols/awareness'
import { Doc } from 'yjs'
import { PROTOCOL_VERSION } from '@/model/protocol'
import type { Pairing } from '@/model/rights'
import { FORMAT_VERSION } from '@/model/terms'
import { Line } from './Line'

/** The server remembers nobody, so each device repeats itself, and one that falls silent has gone. */
const REPEAT_MS = 1000
const GONE_AFTER_MS = 4000
const RETRY_MS = 3000

/** Who else is in the Vale, by Yjs awareness. It has a connection of its own, and saves nothing. */
export class Company {
  private readonly awareness = new Awareness(new Doc())
  private readonly heardAt = new Map<number, number>()
  private readonly repeating = setInterval(() => this.share(this.awareness.getLocalState()), REPEAT_MS)
  private line: Line | null = null
  private isGreeted = false
  private isClosed = false
  private retry: ReturnType<typeof setTimeout> | undefined

  constructor(
    private readonly pairing: Pairing,
    /** For Node, which has none of its own. */
    private readonly WebSocket?: unknown,
  ) {
    this.awareness.setLocalState(null)
    this.awareness.on('update', ({ added, updated }: Record<'added' | 'updated', number[]>) => {
      for (const client of [...added, ...updated]) this.heardAt.set(client, performance.now())
    })
    void this.connect()
  }

  /** The state must name its hero as `heroId`. Offline, it goes once the server is back. */
  share(state: object | null): void {
    const { awareness } = this
    awareness.setLocalState(state)
    if (!this.isGreeted) return
    const update = toBase64(encodeAwarenessUpdate(awareness, [awareness.clientID]))
    this.line?.ask({ type: 'aware', update }).catch(() => {})
  }

  /** As other devices sent them, so check each. A state is a new object only when it was sent anew. */
  others(): unknown[] {
    const isHere = (client: number): boolean =>
      client !== this.awareness.clientID &&
      performance.now() - (this.heardAt.get(client) ?? 0) < GONE_AFTER_MS
    return [...this.awareness.getStates()].flatMap(([client, state]) => (isHere(client) ? [state] : []))
  }

  close(): void {
    this.share(null)
    this.isClosed = true
    clearInterval(this.repeating)
    clearTimeout(this.retry)
    this.line?.close()
    this.awareness.doc.destroy()
  }

  private async connect(): Promise<void> {
    const line = (this.line = new Line(
      this.pairing,
      (news) => 'aware' in news && applyAwarenessUpdate(this.awareness, fromBase64(news.aware), 'server'),
      this.WebSocket,
    ))
    try {
      await line.ready
      await line.ask({ type: 'hello', protocol: PROTOCOL_VERSION, format: FORMAT_VERSION })
      this.isGreeted = true
      this.share(this.awareness.getLocalState())
      await line.ended
    } catch {
      // The sync mark tells of a server that is away. Here the hero is simply alone.
      line.close()
    }
    this.isGreeted = false
    if (!this.isClosed) this.retry = setTimeout(() => void this.connect(), RETRY_MS)
  }
}
