import * as z from 'zod/mini'
import { daySchema, idSchema, instantSchema, whole } from '../fields'
import { delverSchema } from './delver'
import { countSchema } from './fields'
import { deedsSchema, runSchema } from './run'
import { FLOOR_COUNT } from './terms'
import { chestSchema } from './town'

const ofARun = { heroId: idSchema, runId: idSchema }
const floorNumberSchema = whole(1, FLOOR_COUNT)
const rankSchema = whole(1, 99)

/** The current run. One that is given up leaves null, not a gap, so that an older copy can't come back. */
export const delveSchema = z.object({ ...ofARun, startedOn: daySchema, run: z.nullable(runSchema) })

/** `deeds` are that floor's own. */
export const finishedFloorSchema = z.object({
  floor: floorNumberSchema,
  deeds: deedsSchema,
  rank: rankSchema,
  day: daySchema,
})
export type FinishedFloor = z.infer<typeof finishedFloorSchema>

export const delveFloorSchema = z.object({ ...ofARun, ...finishedFloorSchema.shape })

/** What is kept of a run that has ended. `name` is its delver's. */
export const delveEndSchema = z.object({
  ...ofARun,
  name: delverSchema.shape.name,
  weapon: idSchema,
  seed: runSchema.shape.seed,
  isHard: z.boolean(),
  ending: z.enum(['won', 'lost', 'given-up']),
  floor: floorNumberSchema,
  rank: rankSchema,
  renown: countSchema,
  deeds: deedsSchema,
  startedOn: daySchema,
  endedOn: daySchema,
  /** How long its log was, by which an older file of it is known. */
  logged: z.optional(countSchema),
  at: instantSchema,
})

export const delveChestSchema = z.object({ heroId: idSchema, ...chestSchema.shape })

/** What outlasts every run. Each device keeps a row of its own, and they are added up. */
export const delveGainsSchema = z.object({
  heroId: idSchema,
  champion: z.boolean(),
  met: z.array(z.string()),
})

/** Unless it is set, Assist follows the hero's age. `taught` is the guided first fight. */
export const delveSettingsSchema = z.object({
  heroId: idSchema,
  assist: z.optional(z.boolean()),
  taught: z.optional(z.boolean()),
})

/** The rooms that one device has lit in all runs, and the Torches that it knows were lost over the limit. */
export const torchSchema = z.object({ heroId: idSchema, rooms: countSchema, spilt: countSchema })
