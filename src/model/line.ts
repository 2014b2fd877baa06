import * as z from 'zod/mini'

/** A sentence, as a key of words. An argument that starts with `@` is a key too. */
export const lineSchema = z.object({
  key: z.string().check(z.maxLength(200)),
  args: z.optional(z.record(z.string(), z.union([z.number(), z.string().check(z.maxLength(200))]))),
})
export type Line = z.infer<typeof lineSchema>
