import * as z from 'zod/mini'
import { idSchema, whole } from '../fields'
import { AREA_IDS, MOST_PLAYERS, MOST_TOLD } from './terms'

// What one device tells the others about its hero. None of it is saved. Clocks differ, so it holds no instant.

const squares = z.number().check(z.gte(0), z.lte(200))
const place = { x: squares, y: squares }
const ms = whole(0, 600_000)
const count = whole(0, 9999)
const roundId = z.string().check(z.minLength(1), z.maxLength(20))

const roundSchema = z.object({
  id: roundId,
  /** The hero whose device runs it, and how often that job has been taken over. */
  host: idSchema,
  takeovers: count,
  /** Since the countdown began. */
  ms,
  it: idSchema,
  /** Who was It before, and can't be tagged straight back. */
  last: z.nullable(idSchema),
  passes: count,
  passedAtMs: ms,
  /** The children and every hero who has played, with the tags that each has made. */
  scores: z.array(z.object({ id: idSchema, tags: count })).check(z.maxLength(MOST_PLAYERS)),
  children: z.array(z.object({ id: idSchema, ...place, isSlowed: z.boolean() })).check(z.length(3)),
})
/** A game of tag. */
export type Round = z.infer<typeof roundSchema>

const presenceSchema = z.object({
  heroId: idSchema,
  area: z.enum(AREA_IDS),
  /** Null while they are invisible. */
  at: z.nullable(z.object(place)),
  isShrunk: z.boolean(),
  isSlowed: z.boolean(),
  isImmune: z.boolean(),
  canRun: z.boolean(),
  wearsGoggles: z.boolean(),
  /** In the order in which they follow. The record says who they are. */
  pets: z.array(z.object(place)).check(z.maxLength(MOST_TOLD)),
  /** Those that the hero has taken off their rounds. */
  snails: z
    .array(z.object({ id: idSchema, ...place, lift: squares, isHeld: z.boolean() }))
    .check(z.maxLength(MOST_TOLD)),
  /** Whom the hero's snails have hit, and for how much longer that slows them. */
  hits: z.array(z.object({ id: idSchema, ms })).check(z.maxLength(MOST_TOLD)),
  /** The round that they are playing in. */
  plays: z.nullable(roundId),
  /** Whom they have touched as It, after how many passes. */
  touch: z.nullable(z.object({ id: idSchema, passes: count })),
  /** Only from the device that runs it. */
  round: z.nullable(roundSchema),
})
export type Presence = z.infer<typeof presenceSchema>

export const readPresence = (state: unknown): Presence | null => presenceSchema.safeParse(state).data ?? null
