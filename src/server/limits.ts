import { MOST_FILE_BYTES } from '@/model/files'
import { MESSAGE_RATE } from '@/model/protocol'

/** So many at once, and then so many a second. */
export interface Rate {
  burst: number
  perSecond: number
}

export const MEGABYTE = 1024 * 1024

/** docs/hosting.md states these. Each node counts rates for itself. */
export const LIMITS = {
  /** One device's or token's requests over HTTP. */
  requests: { burst: 120, perSecond: 10 },
  /** One address's requests with no valid token. */
  strangers: { burst: 120, perSecond: 10 },
  /** One address's wrong codes: ten, and then one a minute. */
  guesses: { burst: 10, perSecond: 1 / 60 },
  /** The families that one address puts on the server. */
  signups: { burst: 20, perSecond: 1 / 600 },
  /** One device's sync messages. A large or costly one counts as several. */
  messages: MESSAGE_RATE,
  /** One device's test notices: five, and then one a minute. */
  testPushes: { burst: 5, perSecond: 1 / 60 },
  /** How long a push service has to answer. */
  pushAnswerMs: 10_000,
  /** The photos and recordings that one device sends. */
  uploads: { burst: 20, perSecond: 1 },
  fileBytes: MOST_FILE_BYTES,
  socketsPerDevice: 16,
  /** One address's sockets that have not yet shown a token. */
  socketsUnproven: 100,
  devicesPerFamily: 50,
  jsonBytes: 64 * 1024,
  codeMinutes: 10,
  /** A hero's device can't fill the last of its family's room, so that a Game Master can still act. */
  heroShare: 0.9,
  /** A full family must still be able to erase a hero, but any write can call itself an erasure. */
  erasureShare: 2,
}

export type Limits = typeof LIMITS
