import * as z from 'zod/mini'
import { daySchema, idSchema, instantSchema, whole } from './fields'

/** Tools and pack items are saved by name. One that this version doesn't know is kept and passed over. */
const hand = z.nullable(z.string())

export const kitSchema = z.object({
  heroId: idSchema,
  /** A hero with no list has every tool. Tools earned later are `unlock` rows. */
  unlockedItems: z.optional(z.array(z.string())),
  hands: z.optional(z.tuple([hand, hand])),
  /** The Pegasus Boots have turned the dock into a ring. */
  ring: z.optional(z.boolean()),
})

/** A row for each tool, so that two devices' unlocks add up. */
export const unlockSchema = z.object({
  heroId: idSchema,
  tool: z.string(),
  at: instantSchema,
  /** Found in a temple, whose chest doesn't fill again, so it can't be locked. */
  earned: z.optional(z.boolean()),
})

/** Something put in the pack for no gold, or with a count below 0 taken out. */
export const packedSchema = z.object({
  heroId: idSchema,
  item: z.string(),
  count: whole(-1e6, 1e6),
  /** It was eaten or drunk, not traded or used in some other way. */
  eaten: z.optional(z.boolean()),
  day: daySchema,
  at: instantSchema,
})
