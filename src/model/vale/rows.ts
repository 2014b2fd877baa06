import * as z from 'zod/mini'
import { daySchema, idSchema, instantSchema, textSchema, whole } from '../fields'
import { DRAWING_SIZE, DRAWING_SORTS, PET_PLACES, TURNS } from './terms'

/** Elements, spells, species and pieces are saved by name. One that this version doesn't know is kept. */
const nameSchema = z.string().check(z.minLength(1), z.maxLength(200))

/** One device's part of what a hero has in the Vale. `goods` add up; of all else, the most counts. */
export const valeLedgerSchema = z.object({
  heroId: idSchema,
  /** Gained less spent, by element, or as `PET/ELEMENT` in a pet's sack. Food is in the pack instead. */
  goods: z.record(nameSchema, whole(-1e9, 1e9)),
  /** All that was ever written off, by the same keys, after two devices spent the same goods apart. */
  forgiven: z.optional(z.record(nameSchema, whole(0, 1e9))),
  met: z.array(nameSchema),
  spells: z.array(nameSchema),
  marks: z.record(nameSchema, whole(0, 1e9)),
  usedOn: z.record(nameSchema, daySchema),
})

/** When each lasting spell ends. */
export const valeCharmsSchema = z.object({ heroId: idSchema, until: z.record(nameSchema, instantSchema) })

export const valePetSchema = z.object({
  heroId: idSchema,
  species: nameSchema,
  name: textSchema,
  since: instantSchema,
  place: z.enum(PET_PLACES),
  hasSack: z.boolean(),
  /** What the pet stall gave for it, which is also what it takes to have it back. */
  price: z.nullable(z.record(nameSchema, whole(1, 999))),
})

export const spotSchema = z.object({ x: whole(0, 99), y: whole(0, 99), turn: z.literal(TURNS) })
export type Spot = z.infer<typeof spotSchema>

/** One piece of furniture. With no spot it is put away. */
export const valePieceSchema = z.object({ heroId: idSchema, piece: nameSchema, spot: z.nullable(spotSchema) })

const drawingFields = {
  heroId: idSchema,
  name: textSchema,
  sort: z.enum(DRAWING_SORTS),
  /** A hex digit for each pixel, row by row: its place in the palette, where 0 is clear. */
  pixels: z.string().check(z.regex(new RegExp(`^[0-9a-f]{${DRAWING_SIZE ** 2}}$`))),
}

/** A child's own thing. `sentAt` is null until they show it to the Game Master. */
export const valeDrawingSchema = z.object({
  ...drawingFields,
  sentAt: z.nullable(instantSchema),
  removed: z.boolean(),
})

/** The answer to the drawing of the same id. It holds a copy, so that no later change gets past the Game Master. */
export const valeReviewSchema = z.object({
  ...drawingFields,
  sentAt: instantSchema,
  answer: z.enum(['approved', 'sent-back']),
  /** The `sentAt` of a later change that was sent back, while this one stayed approved. */
  changeSentBack: z.optional(z.nullable(instantSchema)),
})
