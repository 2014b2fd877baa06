import * as z from 'zod/mini'
import { daySchema, idSchema, instantSchema, textSchema, whole } from './fields'
import { clockFields } from './play'
import { EDGES, ROOM_KINDS, TEMPLE_LIMITS, TEMPLE_THEMES } from './templeTerms'
import { STARS } from './terms'

const lootSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('key') }),
  /** The tool of the temple's theme. */
  z.object({ type: z.literal('relic') }),
  z.object({ type: z.literal('items'), item: z.string(), count: whole(1, 99) }),
  /** A reward from the stall, free. */
  z.object({ type: z.literal('treat'), treatId: idSchema }),
])
export type Loot = z.infer<typeof lootSchema>

const roomSchema = z.object({
  floor: whole(0, TEMPLE_LIMITS.floors - 1),
  x: whole(0, TEMPLE_LIMITS.size - 1),
  y: whole(0, TEMPLE_LIMITS.size - 1),
  kind: z.enum(ROOM_KINDS),
  /** The way to the next room. The other two sides are its neighbours' to say. */
  east: z.enum(EDGES),
  south: z.enum(EDGES),
  secret: z.optional(z.boolean()),
  /** A line on the wall. In the nine temples it is a key of words. */
  sign: z.optional(textSchema),
  beastId: z.optional(idSchema),
  stars: z.optional(z.literal(STARS)),
  loot: z.optional(lootSchema),
  /** The one quest that opens it, for as long as the hero has that quest. */
  questId: z.optional(idSchema),
})
export type Room = z.infer<typeof roomSchema>

const riddleSchema = z.object({
  ask: textSchema,
  right: textSchema,
  wrong: z.tuple([textSchema, textSchema]),
})
export type OwnRiddle = z.infer<typeof riddleSchema>

/** The nine temples and a family's own have this one form. */
const planSchema = z.object({
  /** Its scenery, riddles, relic and Pegasus. */
  theme: z.enum(TEMPLE_THEMES),
  level: whole(1, 99),
  /** The way through crosses a gap, so a hero must bring the Hook Shot. */
  needsHookShot: z.boolean(),
  rooms: z.array(roomSchema),
  /** Asked before the theme's own. */
  riddles: z.array(riddleSchema),
})
export type TemplePlan = z.infer<typeof planSchema>

/** A family's own temple. With no heroes it is a draft. */
export const templeSchema = z.object({
  ...planSchema.shape,
  name: textSchema,
  /** New whenever the rooms change. */
  layout: idSchema,
  heroIds: z.array(idSchema),
  archived: z.boolean(),
  /** How many saves of each device this one builds on. */
  saves: z.optional(z.record(z.string(), whole(1, 1e9))),
})

/** The Game Master has opened a temple for a hero, whatever their level. */
export const admissionSchema = z.object({ heroId: idSchema, templeId: idSchema })

const names = z.array(z.string())

/** What lasts for good. Each device keeps a row of its own, and they are added up. Rooms are `FLOOR.X.Y`. */
export const explorationSchema = z.object({
  heroId: idSchema,
  templeId: idSchema,
  entered: names,
  /** Beaten, solved, opened or freed, each as `ROOM/KIND`, so that a room painted over starts afresh. */
  cleared: names,
  /** Opened doors, each with the layout in which it took a key, or with '' for a Bomb. */
  doors: z.record(z.string(), z.string()),
  /** The Lantern has shown the map, and Gaia's Quake these floors' secrets. */
  mapped: z.boolean(),
  quaked: z.array(z.int()),
  /** The last day on which each spring or camp was used. */
  usedOn: z.record(z.string(), daySchema),
  /** The occurrences that have opened a room. */
  offered: names,
  /** How many riddles have been answered, rightly or not. */
  answered: whole(0, 1e9),
  freedOn: z.optional(daySchema),
})

/** From entering until leaving, fainting or the day's end. */
export const visitSchema = z.object({
  heroId: idSchema,
  templeId: idSchema,
  layout: z.string(),
  day: daySchema,
  room: z.string(),
  /** The room before, to which running goes back. */
  from: z.nullable(z.string()),
  /** Tool uses, each as `ROOM/USE`. */
  used: names,
  /** Traps that are frozen. */
  frozen: names,
})

/** A fight with a beast that holds no quest, as it stood at `since`. */
export const freeFightSchema = z.object({
  heroId: idSchema,
  /** Where it is fought. It is over once the hero is anywhere else. */
  templeId: idSchema,
  room: z.string(),
  ...clockFields,
  moves: names,
  movesDone: whole(0, 99),
})

/** One device's count of a hero's play in one day, up to `at`. */
export const playedSchema = z.object({
  heroId: idSchema,
  day: daySchema,
  ms: whole(0, 1e9),
  at: instantSchema,
})
