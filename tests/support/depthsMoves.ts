import { readyMade } from '@/services/depths/delver/create'
import {
  changeDelveSettings,
  giveUpDelve,
  importDelve,
  moveInDepths,
  ruleInDepths,
  startDelve,
} from '@/services/depths/family/actions'
import { notePlaying } from '@/services/hero/playAction'
import type { RunFile } from '@/services/depths/family/runFile'
import { gameOf } from '@/services/depths/family/saved'
import { torchesOf } from '@/services/depths/family/torches'
import { legalMoves } from '@/services/depths/play'
import { activeHeroes } from '@/services/hero/roster'
import { NothingToPick } from './dice'
import type { TestFamily } from './family'
import { type MoveRule, rowsIn, rule, type Scene } from './moveRule'

/** Mostly a hero who has a run, or with `hasRun` false one who has none. */
function delver({ state, dice }: Scene, hasRun = true) {
  const hero = dice.prefer(activeHeroes(state), ({ id }) => !!state.delve.get(id)?.run === hasRun)
  return { heroId: hero.id }
}

export const DEPTHS_HERO_MOVES = {
  startDelve: rule(startDelve, 1, (scene) => ({
    ...delver(scene, false),
    creation: readyMade(`seed-${scene.dice.whole(1, 999)}`, 'Pip'),
  })),
  moveInDepths: rule(moveInDepths, 4, (scene) => {
    const { heroId } = delver(scene)
    const game = gameOf(scene.state, heroId, scene.now.day)
    const legal = game ? legalMoves(game) : []
    return {
      heroId,
      move: scene.dice.prefer(legal, ({ type }) => ['go', 'roll', 'attack', 'miss', 'try'].includes(type)),
    }
  }),
  ruleInDepths: rule(ruleInDepths, 1, (scene) => ({
    ...delver(scene),
    ruling: { type: 'set-stamina' as const, stamina: scene.dice.whole(1, 9) },
  })),
  giveUpDelve: rule(giveUpDelve, 1, delver),
  importDelve: rule(importDelve, 1, (scene) => {
    const { runId, startedOn, run } = scene.dice.pick(rowsIn(scene.state.delve))
    if (!run) throw new NothingToPick()
    const file: RunFile = { format: 1, runId, startedOn, floors: [], run }
    return { ...delver(scene, scene.dice.chance(50)), file }
  }),
  notePlaying: rule(notePlaying, 1, delver),
  changeDelveSettings: rule(changeDelveSettings, 1, (scene) => ({
    ...delver(scene),
    assist: scene.dice.chance(50),
  })),
} satisfies Record<string, MoveRule>

/** The snapshot may hold no run, so only Torches must be the same there as in summaries and whole history. */
export const depthsView = ({ state, today }: TestFamily, heroId: string) => torchesOf(state, heroId, today)
