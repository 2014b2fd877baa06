import { Redis } from 'ioredis'
import { newId } from '../access/secrets'
import type { Bus } from './Bus'

const RINGS = 'chorebound:rings'
const AWARENESS = 'chorebound:awareness'
const SILENCE_MS = 10_000

function connect(url: string): Redis {
  return new Redis(url, {
    // A late ring is of no use, so none is kept while Redis is away.
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    maxRetriesPerRequest: 0,
    autoResubscribe: false,
    retryStrategy: (tries) => Math.min(tries * 100, 2000),
    socketTimeout: SILENCE_MS,
    keepAlive: SILENCE_MS,
    disconnectTimeout: 0,
  })
}

/** Never waits for Redis. `tell` hears once that it is away, and once that it is back. */
export function redisBus(url: string, tell: (news: string) => void): Bus {
  const node = newId()
  const [speaker, ear] = [connect(url), connect(url)]
  let [isAway, isClosed] = [false, false]

  function noteAway({ message, code }: NodeJS.ErrnoException): void {
    if (isAway || isClosed) return
    isAway = true
    tell(
      `Redis is away (${message || code}). Until it is back, nodes learn of each other’s changes once a second.`,
    )
  }

  function noteBack(): void {
    if (isAway) tell('Redis is back.')
    isAway = false
  }

  speaker.on('error', () => {})
  ear.on('error', noteAway)
  ear.on('ready', () => void ear.subscribe(RINGS, AWARENESS).then(noteBack, noteAway))

  const say = (channel: string, ...words: string[]): void =>
    void speaker.publish(channel, [node, ...words].join(' ')).catch(() => {})

  function listen(channel: string, listener: (familyId: string, rest: string) => void): void {
    ear.on('message', (heardOn: string, message: string) => {
      const [from, familyId, rest = ''] = message.split(' ')
      if (heardOn === channel && familyId && from !== node) listener(familyId, rest)
    })
  }

  return {
    ring: (familyId) => say(RINGS, familyId),
    onRing: (listener) => listen(RINGS, (familyId) => listener(familyId)),
    pass: (familyId, awareness) => say(AWARENESS, familyId, awareness),
    onPass: (listener) => listen(AWARENESS, listener),
    async close() {
      isClosed = true
      for (const client of [speaker, ear]) client.disconnect()
    },
  }
}
