import { ELEMENT_IDS, ELEMENTS } from '@/content/vale/elements'
import { DRAWING_SIZE, DRAWING_SORTS, AREA_IDS } from '@/model/vale/terms'
import { changeValeHours } from '@/services/gm/valeHours'
import { conditionOf } from '@/services/hero/condition'
import { whyShut } from '@/services/hero/playAction'
import { activeHeroes } from '@/services/hero/roster'
import { momentAt } from '@/services/vale/clock'
import { removeDrawing, saveDrawing, sendDrawing } from '@/services/vale/drawings/actions'
import { restoreReview, reviewDrawing, withdrawCreation } from '@/services/vale/drawings/review'
import { moveInVale } from '@/services/vale/family/actions'
import { factsOf, valeClockOf } from '@/services/vale/family/facts'
import { doorstepCount } from '@/services/vale/goods/doorstep'
import { legalMoves } from '@/services/vale/play'
import type { TestFamily } from './family'
import { type MoveRule, rowsIn, rule, type Scene } from './moveRule'
import { stockVale, whereIn } from './vale/family'

/** Enough for any spell, so that random play reaches pets and furniture. */
export function furnishVale(family: TestFamily, heroId: string): void {
  const inBag = ELEMENT_IDS.filter((element) => !ELEMENTS[element].food)
  stockVale(family, Object.fromEntries(inBag.map((element) => [element, 4])), heroId)
}

/** The kind of move is picked first, or patches and trades would crowd out the rest. */
function someMove({ state, now, dice }: Scene) {
  const hero = dice.prefer(activeHeroes(state), (each) => !whyShut(state, conditionOf(state, each, now), now))
  const moment = momentAt(valeClockOf(state), now.at)
  const where = whereIn(dice.pick(AREA_IDS.filter((area) => area !== 'market' || moment.isNight)))
  const legal = legalMoves({ ...factsOf(state, conditionOf(state, hero, now), now), ...where, moment })
  const type = dice.pick([...new Set(legal.map((move) => move.type))])
  return { heroId: hero.id, where, move: dice.pick(legal.filter((move) => move.type === type)) }
}

function someDrawing({ state, dice }: Scene, isSent: boolean) {
  const row = dice.prefer(rowsIn(state.valeDrawing), (each) => !each.removed && !!each.sentAt === isSent)
  return { heroId: row.heroId, drawingId: row.id }
}

export const VALE_HERO_MOVES = {
  moveInVale: rule(moveInVale, 7, someMove),
  saveDrawing: rule(saveDrawing, 1, (scene) => ({
    ...(scene.state.valeDrawing.size > 0 && scene.dice.chance(30)
      ? someDrawing(scene, true)
      : { heroId: scene.dice.pick(activeHeroes(scene.state)).id }),
    name: 'Moon chair',
    sort: scene.dice.pick(DRAWING_SORTS),
    pixels: String(scene.dice.whole(1, 9)).repeat(DRAWING_SIZE ** 2),
  })),
  sendDrawing: rule(sendDrawing, 1, (scene) => someDrawing(scene, false)),
  removeDrawing: rule(removeDrawing, 1, (scene) => someDrawing(scene, true)),
} satisfies Record<string, MoveRule>

export const VALE_GM_MOVES = {
  changeValeHours: rule(changeValeHours, 1, ({ dice }) => ({
    dawn: dice.pick(['05:30', '07:00']),
    dusk: dice.pick(['07:30', '12:00', '19:00']),
  })),
  reviewDrawing: rule(reviewDrawing, 1, (scene) => ({
    drawingId: someDrawing(scene, true).drawingId,
    answer: scene.dice.chance(70) ? ('approved' as const) : ('sent-back' as const),
  })),
  withdrawCreation: rule(withdrawCreation, 1, ({ state, dice }) => ({
    drawingId: dice.pick(rowsIn(state.valeReview)).id,
  })),
  restoreReview: rule(restoreReview, 1, ({ state, dice }) => ({
    drawingId: dice.pick(rowsIn(state.valeReview)).id,
    before: undefined,
  })),
} satisfies Record<string, MoveRule>

/** What the Vale takes from history, which must be the same in the snapshot, in summaries and in all of it. */
export function valeView(family: TestFamily, heroId: string) {
  const facts = factsOf(family.state, family.condition(heroId), family.now)
  return { doorstep: doorstepCount(facts), carrots: facts.vale.carrots.eaten }
}
