import * as z from 'zod/mini'
import { pictureSchema } from './art'
import { revisionFields } from './family'
import { daySchema, idSchema, instantSchema, textSchema } from './fields'

/** A row for each badge, so that the set only grows. One that this version doesn't know is passed over. */
export const badgeSchema = z.object({ heroId: idSchema, badge: z.string(), day: daySchema })

/** The friends whom a hero has met. `through` is the last day that counted towards one of them. */
export const friendsSchema = z.object({
  heroId: idSchema,
  met: z.array(z.string()),
  beside: z.nullable(z.string()),
  through: z.nullable(daySchema),
})

/** One revision of the family boss's settings. */
export const bossSchema = z.object({
  ...revisionFields,
  on: z.boolean(),
  /** Empty when no prize is named. */
  prize: textSchema,
  picture: pictureSchema,
})

/** A hero has celebrated the fall of the boss of the week that starts on `week`. It then stays beaten. */
export const triumphSchema = z.object({ heroId: idSchema, week: daySchema, at: instantSchema })

/** The prize of the week that starts on `week` has been given. */
export const prizeSchema = z.object({ week: daySchema, day: daySchema, at: instantSchema })
