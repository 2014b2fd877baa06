import * as z from 'zod/mini'
import { beastLookSchema, faceSchema, pictureSchema } from './art'
import { daySchema, idSchema, instantSchema, textSchema, timeSchema, weekdaySchema, whole } from './fields'
import { DAY_PARTS, HERO_CLASSES, LIMITS } from './terms'

export const familySchema = z.object({
  name: textSchema,
  foundedOn: daySchema,
  /** Chance is drawn from this and the moment, so a reload never rerolls. */
  seed: idSchema,
  ambushes: z.boolean(),
  /** Whether the Trusted Hour can be cast, and whether siblings are ranked. Each is off unless set. */
  trustedHour: z.optional(z.boolean()),
  ranking: z.optional(z.boolean()),
  /** Whether the family board does without picture codes. Unless set, it asks for them. */
  openBoard: z.optional(z.boolean()),
  /** A hero's daily minutes in the temples, the Depths and the Vale. Null is no limit; unless set, it is 30. */
  playMinutes: z.optional(z.nullable(whole(0, 1440))),
  /** Whether the Depths and the Vale wait for the quests that are due. Unless set, they do. */
  choresFirst: z.optional(z.boolean()),
  /** Whether a new hero meets the town's places one by one. Unless set, they do. */
  oneAtATime: z.optional(z.boolean()),
  /** When night falls in the Vale, and when it ends. Unless set, they are 17:00 and 07:00. */
  dusk: z.optional(timeSchema),
  dawn: z.optional(timeSchema),
  /** How long a claim's photo is kept. Unless set, it is 30 days. */
  photoDays: z.optional(whole(1, 3650)),
  /** When the Trusted Hour was on, so that turning it off takes back no pay. `until` is null while it is. */
  trustedSpans: z.optional(z.array(z.object({ from: instantSchema, until: z.nullable(instantSchema) }))),
})

function isKnownZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone })
    return true
  } catch {
    return false
  }
}

/** What every revision has. On a given day, the highest number that has taken effect holds. */
export const revisionFields = { number: whole(1, 1e9), from: daySchema, at: instantSchema }

export const calendarSchema = z.object({
  ...revisionFields,
  zone: z.string().check(z.refine(isKnownZone)),
  dayStartHour: whole(0, LIMITS.dayStartHour),
  weekStart: weekdaySchema,
})

export const heroSchema = z.object({
  name: textSchema,
  /** The age that the hero had on `ageOn`; it grows from there. */
  age: z.int(),
  ageOn: daySchema,
  heroClass: z.enum(HERO_CLASSES),
  calm: z.boolean(),
  /** Little hero mode: the portal shows one quest at a time, in pictures. Off unless set. */
  little: z.optional(z.boolean()),
  /** Of this hero's pages. Unless set, it is the device's. */
  language: z.optional(z.string()),
  order: z.number(),
  /** Spells in the archive. `until` is the first day back, or null while it lasts. */
  archived: z.array(z.object({ from: daySchema, until: z.nullable(daySchema) })),
  /** An erased hero keeps only this nameless row, on which siblings' past turns depend. */
  erased: z.boolean(),
})

/** Apart from the hero's row, so that changing a name doesn't write the drawing again. */
export const heroFaceSchema = z.object({ face: faceSchema })

/** A hero's picture code. It keeps a sibling out, and the Game Master can read it. */
export const codeSchema = z.object({ heroId: idSchema, pictures: z.array(pictureSchema) })

export const beastSchema = z.object({ name: textSchema, look: beastLookSchema, archived: z.boolean() })

export const awaySchema = z.object({
  /** Null for the whole family. */
  heroIds: z.nullable(z.array(idSchema)),
  from: daySchema,
  to: z.nullable(daySchema),
  parts: z.array(z.enum(DAY_PARTS)),
  /** These weekdays, in every Nth block of seven days counted from `from`. Null for every day. */
  pattern: z.nullable(z.object({ weekdays: z.array(weekdaySchema), everyWeeks: whole(1, 52) })),
  label: textSchema,
})

export const secretSchema = z.object({
  salt: z.string(),
  hash: z.string(),
  rounds: whole(1, 1e6),
  length: z.int(),
})
