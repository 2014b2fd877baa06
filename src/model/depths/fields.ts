import * as z from 'zod/mini'
import { idSchema, whole } from '../fields'

export const faceSchema = whole(1, 6)

/** A D66: the primary die, then the secondary. */
export const pairSchema = z.tuple([faceSchema, faceSchema])
export type Pair = z.infer<typeof pairSchema>

export const countSchema = whole(0, 1e9)

/** How many there are of each item. One that has run out has no key. */
export const stockSchema = z.record(idSchema, whole(1, 1e6))
export type Stock = z.infer<typeof stockSchema>
