import * as z from 'zod/mini'
import * as family from './family'
import * as gear from './gear'
import * as history from './history'
import * as play from './play'
import { questSchema } from './quest'

/** Every kind of row that is saved. */
export const ROW_SCHEMAS = {
  family: family.familySchema,
  calendar: family.calendarSchema,
  hero: family.heroSchema,
  face: family.heroFaceSchema,
  beast: family.beastSchema,
  away: family.awaySchema,
  secret: family.secretSchema,
  quest: questSchema,
  claim: history.claimSchema,
  verdict: history.verdictSchema,
  grant: history.grantSchema,
  excuse: history.excuseSchema,
  swap: history.swapSchema,
  opening: history.openingSchema,
  summary: history.summarySchema,
  writes: history.writesSchema,
  kit: gear.kitSchema,
  unlock: gear.unlockSchema,
  packed: gear.packedSchema,
  vitals: play.vitalsSchema,
  fight: play.fightSchema,
  progress: play.progressSchema,
  grudge: play.grudgeSchema,
  ambush: play.ambushSchema,
  questEffects: play.questEffectsSchema,
  seen: play.seenSchema,
}

export const envelopeSchema = z.object({
  kind: z.string(),
  id: z.string().check(z.minLength(1)),
  v: z.int().check(z.gte(1)),
  n: z.int(),
  by: z.string(),
})
