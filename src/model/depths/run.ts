import * as z from 'zod/mini'
import { combatSchema } from './combat'
import { delverSchema } from './delver'
import { countSchema } from './fields'
import { lineSchema } from '../line'
import { floorSchema } from './floor'
import { DEEDS } from './terms'
import { errandSchema, tripSchema } from './town'

export const deedsSchema = z.partialRecord(z.enum(DEEDS), countSchema)
export type Deeds = z.infer<typeof deedsSchema>

/** One delver's campaign. It is saved whole, so that two devices can't mix their halves of it. */
export const runSchema = z.object({
  seed: z.string().check(z.minLength(1), z.maxLength(200)),
  /** How many dice have been rolled. The next follows from this and the seed. */
  rolls: countSchema,
  isHard: z.boolean(),
  place: z.enum(['floor', 'town', 'won', 'lost']),
  delver: delverSchema,
  floor: floorSchema,
  combat: z.nullable(combatSchema),
  trip: tripSchema,
  errands: z.array(errandSchema),
  /** Rescues that the town hall hasn't rewarded yet. */
  rescued: countSchema,
  deeds: deedsSchema,
  /** The deeds as they stood on first reaching this floor. */
  deedsAbove: deedsSchema,
  /** The newest lines, and how many there have been in all. */
  log: z.array(lineSchema),
  logged: countSchema,
})
export type Run = z.infer<typeof runSchema>
