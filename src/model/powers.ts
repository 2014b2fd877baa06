import * as z from 'zod/mini'
import { pictureSchema } from './art'
import { revisionFields } from './family'
import { daySchema, idSchema, instantSchema, textSchema, whole } from './fields'
import { occurrenceSchema } from './quest'
import { AP_SPANS, FREQUENCIES, HERO_CLASSES, REALMS } from './terms'

const powerPlanSchema = z.object({
  name: textSchema,
  picture: pictureSchema,
  description: textSchema,
  mp: whole(0, 10_000),
  frequency: z.enum(FREQUENCIES),
  /** AP that must have been earned in the last `days` days that the hero was not away. */
  needsAp: z.nullable(z.object({ ap: whole(1, 1e9), days: z.literal(AP_SPANS) })),
  heroClass: z.nullable(z.enum(HERO_CLASSES)),
  level: z.nullable(whole(1, 99)),
  heroIds: z.array(idSchema),
  realm: z.enum(REALMS),
  /** Effects are saved by name, so that a later version can add one. Only the realm's own one counts. */
  battleEffect: z.nullable(z.string()),
  boardEffect: z.string(),
  /** Its note to the adults offers to mark a day away. */
  offersDayOff: z.boolean(),
  /** The preset that it began as. */
  preset: z.nullable(z.string()),
})
/** All that the Game Master decides about a Power. */
export type PowerPlan = z.infer<typeof powerPlanSchema>

/** One revision of a Power. It is never changed, so a cast can cite it by its row's id. */
export const powerSchema = z.object({
  ...powerPlanSchema.shape,
  ...revisionFields,
  powerId: idSchema,
  archived: z.boolean(),
})

/** One line of the cast log. */
export const castSchema = z.object({
  heroId: idSchema,
  powerId: idSchema,
  revision: z.string(),
  /** The quest that was picked. */
  occurrence: z.nullable(occurrenceSchema),
  /** The day to which that quest was put off. */
  to: z.optional(daySchema),
  day: daySchema,
  at: instantSchema,
})

/** An adult has read the note of a cast. Its id is the cast's, and `castDay` names its month. */
export const notedSchema = z.object({
  heroId: idSchema,
  castDay: daySchema,
  day: daySchema,
  at: instantSchema,
})
