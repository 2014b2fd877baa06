import * as z from 'zod/mini'

/**
 * Parts are saved by name, not as an enum: a save may name a part or a picture that a later
 * version added, and whatever draws it falls back to a default.
 */
const partName = z.string().check(z.minLength(1), z.maxLength(60))

export const pictureSchema = partName

export const beastLookSchema = z.object({
  body: partName,
  colour: partName,
  horns: partName,
  eyes: z.int().check(z.gte(1), z.lte(3)),
  mood: partName,
  arms: z.boolean(),
})
export type BeastLook = z.infer<typeof beastLookSchema>

export const faceSchema = z.object({
  /** The editor's choices, such as `hair: 'long23'`, so that the face can be edited again. */
  parts: z.record(z.string(), z.string()),
  /** Six hex digits; the hands are drawn in it. */
  skin: z.string().check(z.regex(/^[0-9a-f]{6}$/)),
  /** The drawn head. It is only ever shown as an image, never inlined. */
  svg: z.string().check(z.maxLength(40_000)),
})
export type Face = z.infer<typeof faceSchema>
