import { PRESET_IDS } from '@/content/powers'
import type { PowerPlan } from '@/model/powers'
import { AP_SPANS, BOARD_EFFECTS, FREQUENCIES, HERO_CLASSES } from '@/model/terms'
import { BATTLE_EFFECT_IDS } from '@/services/battle/BattleEffects'
import { addDays } from '@/services/calendar/days'
import { addPresets, presetPlan } from '@/services/compendium/powerLibrary'
import { giveDayOff, noteCast, reopenCast } from '@/services/gm/castAnswers'
import { unreadCasts, unreadNotes } from '@/services/gm/castNotes'
import { archivePower, savePower } from '@/services/gm/powers'
import { activeHeroes } from '@/services/hero/roster'
import { allPowers } from '@/services/powers/catalog'
import { type MoveRule, rowsIn, rule, type Scene } from './moveRule'
import { aPower } from './powerBuilders'

function heroIds({ state, dice }: Scene): string[] {
  const heroes = activeHeroes(state)
  return (dice.chance(70) ? heroes : dice.some(heroes)).map(({ id }) => id)
}

/** Mostly cheap and open to all, so that it gets cast. */
function plan(scene: Scene): PowerPlan {
  const { dice } = scene
  const isInGame = dice.chance(35)
  return aPower({
    name: `Power ${dice.whole(1, 999)}`,
    mp: dice.pick([0, 0, 1, 2, 5, 25]),
    frequency: dice.pick(FREQUENCIES.filter((each) => isInGame || each !== 'fight')),
    needsAp: dice.chance(20) ? { ap: dice.whole(1, 20), days: dice.pick(AP_SPANS) } : null,
    heroClass: dice.chance(8) ? dice.pick(HERO_CLASSES) : null,
    level: dice.chance(8) ? dice.whole(1, 3) : null,
    heroIds: heroIds(scene),
    battleEffect: isInGame ? dice.pick(BATTLE_EFFECT_IDS) : null,
    boardEffect: dice.pick(BOARD_EFFECTS),
    offersDayOff: dice.chance(70),
  })
}

export const POWER_GM_MOVES = {
  savePower: rule(savePower, 8, (scene) => {
    const { state, dice } = scene
    const isEdit = state.power.size > 0 && dice.chance(30)
    return { powerId: isEdit ? dice.pick(rowsIn(state.power)).powerId : undefined, plan: plan(scene) }
  }),
  archivePower: rule(archivePower, 1, ({ state, dice }) => {
    const { powerId, archived } = dice.prefer(allPowers(state), (power) => power.archived)
    return { powerId, archived: !archived }
  }),
  addPresets: rule(addPresets, 1, (scene) => {
    const id = scene.dice.pick(PRESET_IDS)
    return { plans: [presetPlan(id, [], () => id)], heroIds: heroIds(scene) }
  }),
  noteCast: rule(noteCast, 3, ({ state, dice }) => ({ castId: dice.pick(unreadCasts(state)).id })),
  giveDayOff: rule(giveDayOff, 4, ({ state, now, dice }) => ({
    castId: dice.prefer(unreadNotes(state), ({ power }) => power.offersDayOff).cast.id,
    day: addDays(now.day, dice.whole(-2, 3)),
  })),
  reopenCast: rule(reopenCast, 2, ({ state, dice }) => ({ castId: dice.pick(rowsIn(state.noted)).id })),
} satisfies Record<string, MoveRule>
