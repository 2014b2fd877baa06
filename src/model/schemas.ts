import * as z from 'zod/mini'
import * as depths from './depths/rows'
import * as fame from './fame'
import * as family from './family'
import * as gear from './gear'
import * as history from './history'
import { importSchema } from './imports'
import * as money from './money'
import * as play from './play'
import * as powers from './powers'
import { moveSchema, questSchema } from './quest'
import * as temple from './temple'
import * as vale from './vale/rows'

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
  move: moveSchema,
  import: importSchema,
  claim: history.claimSchema,
  verdict: history.verdictSchema,
  grant: history.grantSchema,
  stray: history.straySchema,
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
  code: family.codeSchema,
  power: powers.powerSchema,
  cast: powers.castSchema,
  noted: powers.notedSchema,
  treat: money.treatSchema,
  purchase: money.purchaseSchema,
  handover: money.handoverSchema,
  wish: money.wishSchema,
  goal: money.goalSchema,
  account: money.accountSchema,
  transfer: money.transferSchema,
  payday: money.paydaySchema,
  payout: money.payoutSchema,
  badge: fame.badgeSchema,
  friends: fame.friendsSchema,
  boss: fame.bossSchema,
  triumph: fame.triumphSchema,
  prize: fame.prizeSchema,
  temple: temple.templeSchema,
  admission: temple.admissionSchema,
  exploration: temple.explorationSchema,
  visit: temple.visitSchema,
  freeFight: temple.freeFightSchema,
  played: temple.playedSchema,
  delve: depths.delveSchema,
  delveFloor: depths.delveFloorSchema,
  delveEnd: depths.delveEndSchema,
  delveChest: depths.delveChestSchema,
  delveGains: depths.delveGainsSchema,
  delveSettings: depths.delveSettingsSchema,
  torch: depths.torchSchema,
  valeLedger: vale.valeLedgerSchema,
  valeCharms: vale.valeCharmsSchema,
  valePet: vale.valePetSchema,
  valePiece: vale.valePieceSchema,
  valeDrawing: vale.valeDrawingSchema,
  valeReview: vale.valeReviewSchema,
}

export const envelopeSchema = z.object({
  kind: z.string(),
  id: z.string().check(z.minLength(1)),
  v: z.int().check(z.gte(1)),
  n: z.int(),
  by: z.string(),
})
