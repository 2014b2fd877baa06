import * as z from 'zod/mini'
import { idSchema } from './fields'
import type { Rights } from './rights'
import type { Month } from './terms'

/** What a device and a server say to each other. docs/sync.md explains it. */
export const PROTOCOL_VERSION = 1
export const API_PATH = 'api/v1/'
export const SOCKET_PATH = `${API_PATH}sync`

/** The largest message that a server takes: room for the document of a family with 5,000 quests. */
export const MESSAGE_BYTES = 8 * 1024 * 1024
export const PARCEL_BYTES = 1024 * 1024
export const PARCEL_DOCUMENTS = 2000
/** The most that a device may say of where its hero is in the Vale, in base64. */
const AWARENESS_LETTERS = 4096

/** How many messages a device may send at once, and then each second. */
export const MESSAGE_RATE = { burst: 1000, perSecond: 50 }
/** A large message counts as several. */
export const messagesIn = (bytes: number): number => 1 + bytes / (64 * 1024)

/** Why a server refuses, on the socket and over HTTP alike. */
export type Denial =
  | 'unauthorized'
  | 'forbidden'
  | 'malformed'
  | 'too-large'
  | 'too-many'
  | 'too-many-devices'
  | 'family-full'
  | 'disk-full'
  | 'not-found'
  | 'wrong-code'
  /** The update builds on one that the server doesn't have. */
  | 'gap'
  /** The family is now another generation. */
  | 'replaced'
  /** The family's first device hasn't finished sending it. */
  | 'no-family-yet'
  | 'update-app'
  | 'update-server'
  | 'server-error'

/** Its message is for programmers. The app has words of its own for each code. */
export class Denied extends Error {
  constructor(
    readonly code: Denial,
    message: string,
  ) {
    super(message)
  }
}

/** A socket that is cut says why in its close code. */
export const CLOSE_CODES = {
  'too-large': 1009,
  malformed: 4400,
  unauthorized: 4401,
  forbidden: 4403,
  'too-many': 4429,
} as const satisfies Partial<Record<Denial, number>>

const name = z.string().check(z.maxLength(120))
/** Yjs updates in base64, each with its document's name. */
const parcel = z.array(z.object({ doc: name, data: z.string() })).check(z.maxLength(PARCEL_DOCUMENTS))
const count = z.int().check(z.gte(0))
export type Parcel = z.infer<typeof parcel>

export const requestSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('hello'), protocol: count, format: count }),
  z.object({ type: z.literal('ping') }),
  z.object({ type: z.literal('aware'), update: z.base64().check(z.maxLength(AWARENESS_LETTERS)) }),
  z.object({ type: z.literal('present') }),
  z.object({ type: z.literal('history'), generation: idSchema, before: z.string().check(z.length(7)) }),
  z.object({ type: z.literal('follow'), generation: idSchema, after: count }),
  z.object({
    type: z.literal('write'),
    generation: idSchema,
    updates: parcel,
    purge: z.optional(z.boolean()),
  }),
  z.object({ type: z.literal('stage'), generation: idSchema, updates: parcel }),
  z.object({ type: z.literal('switch'), generation: idSchema, era: count, documents: count }),
])
export type SyncRequest = z.infer<typeof requestSchema>

/** Where a family's log stands. */
export interface Standing {
  /** Null until the first device has sent the family. */
  generation: string | null
  /** Counts the generations, so that of two the later is known. */
  era: number
  /** Changes when the server is restored from a backup, and so may have lost writes. */
  epoch: string
  seq: number
}

/** Documents with every write up to `seq`. The months before `from` are still to come; with null, none is. */
export interface Instalment {
  seq: number
  updates: Parcel
  from: Month | null
  monthsLeft: number
}

export interface Answers {
  hello: Standing & { rights: Rights }
  ping: null
  aware: null
  present: Standing & Instalment
  history: Instalment
  follow: null
  write: null
  stage: null
  switch: Standing
}

/** Every write after the last `Changes`, up to `seq`. With `purge`, one of them erased something for good. */
export interface Changes {
  generation: string
  seq: number
  updates: Parcel
  purge: boolean
}

export type ServerMessage =
  | { id: number; answer: Answers[keyof Answers] }
  | { id: number; denied: Denial; message: string }
  /** The token was good, and requests may start. */
  | { ready: true }
  | { changes: Changes }
  /** Another device's Yjs awareness update, for those that have sent one of their own. */
  | { aware: string }
  /** The generation that was being followed is no longer the family. */
  | { replaced: true }
