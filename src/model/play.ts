import * as z from 'zod/mini'
import { daySchema, idSchema, instantSchema, whole } from './fields'
import { occurrenceSchema } from './quest'

const ofHero = { heroId: idSchema }

export const vitalsSchema = z.object({
  ...ofHero,
  hp: z.int(),
  mp: z.int(),
  /** The highest level whose gain has been added, so that none is added twice. */
  level: whole(1, 99),
  lastBedRestOn: z.optional(daySchema),
  lastBenchOn: z.optional(daySchema),
})

/** A fight's clock as it stood at `since`. What happened after that follows from the time. */
export const clockFields = {
  startedAt: instantSchema,
  calm: z.boolean(),
  attack: whole(0, 1e6),
  fullMs: whole(1, 1e12),
  since: instantSchema,
  leftMs: z.number(),
  strikes: z.int(),
  /** Strikes since the hero last acted. */
  idleStrikes: whole(0, 1e6),
  /** The device that it is fought on, and whether another hero has that device. */
  device: z.string(),
  paused: z.boolean(),
  /** The effects that have been cast, each once. */
  effects: z.optional(z.array(z.string())),
  /** Strikes that the beast must still miss. */
  skips: z.optional(z.int()),
  /** How much longer the clock is frozen. */
  frozenMs: z.optional(z.number()),
}

export const fightSchema = z.object({
  ...ofHero,
  ...clockFields,
  occurrence: occurrenceSchema,
  sinceDay: daySchema,
})

/** One hero's work on one occurrence. */
export const progressSchema = z.object({
  ...ofHero,
  occurrence: occurrenceSchema,
  ticked: z.array(idSchema),
  /** How many send-backs came before these ticks. Each send-back starts the checklist afresh. */
  round: z.int(),
  /** Chores whose minutes and MP have been given. */
  gained: z.array(idSchema),
  won: z.boolean(),
  touchedOn: daySchema,
})

export const grudgeSchema = z.object({
  ...ofHero,
  questId: idSchema,
  marks: whole(0, 3),
  at: instantSchema,
})

export const ambushSchema = z.object({
  ...ofHero,
  day: daySchema,
  countThatDay: z.int(),
  at: instantSchema,
  /** The beast that is still waiting for an answer. */
  pending: z.nullable(occurrenceSchema),
})

/** What a hero's Powers have put in force, with quests by their occurrence's key. The past is in the casts. */
export const questEffectsSchema = z.object({
  ...ofHero,
  snoozedOn: z.optional(z.record(z.string(), daySchema)),
  extendedUntil: z.optional(z.record(z.string(), instantSchema)),
  noEncountersUntil: z.optional(instantSchema),
  trustedUntil: z.optional(instantSchema),
})

/** What has been celebrated: all news up to `upTo`, and the later pieces in `ids`. */
export const seenSchema = z.object({
  ...ofHero,
  upTo: instantSchema,
  ids: z.array(z.string()),
  /** Claims that were still unpaid. Their pay is news even if it is dated before `upTo`. */
  awaited: z.optional(z.array(z.string())),
  /** The places that the hero went to while they were new. */
  places: z.optional(z.array(z.string())),
  level: whole(1, 99),
})
