import * as z from 'zod/mini'
import { idSchema, whole } from '../fields'
import { countSchema, stockSchema } from './fields'
import { TOWN_PLACES } from './terms'

/** The latest trip to town. */
export const tripSchema = z.object({
  /** The run's count of rooms when the places last opened afresh. */
  rooms: countSchema,
  used: z.array(z.enum(TOWN_PLACES)),
  /** What haggling did to the market's offers, in percent. Null before it is tried. */
  haggled: z.nullable(whole(-50, 20)),
  engraved: whole(0, 2),
  /** What has been bought of the wares that run out. */
  bought: z.optional(stockSchema),
})

/** A side quest that has been taken. `from` is where its count stood then. */
export const errandSchema = z.object({ id: idSchema, from: countSchema, isDone: z.boolean() })
export type Errand = z.infer<typeof errandSchema>

/** The town's storage. It outlasts a run. */
export const chestSchema = z.object({ items: stockSchema, silver: countSchema })
export type Chest = z.infer<typeof chestSchema>
