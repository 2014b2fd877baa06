import type { ByHero } from '../../hero/heroAction'
import { playAction, refuseWith } from '../../hero/playAction'
import { done } from '../../outcome'
import { momentAt } from '../clock'
import type { Game, Whereabouts } from '../game'
import type { Move } from '../moves'
import { play } from '../play'
import { saveDifference } from './difference'
import { factsOf, valeClockOf } from './facts'
import { heal, savePack } from './food'

export const moveInVale = playAction<ByHero & { move: Move; where: Whereabouts }>(
  (state, { heroId, move, where: { area, at, beside } }, context, condition) => {
    const { now, device } = context
    const moment = momentAt(valeClockOf(state), now.at)
    const game: Game = { ...factsOf(state, condition, now), area, at, beside, moment }
    // An id begins with its time, so that pieces sort oldest first.
    const played = play(game, move, () => `${now.at.toString(36)}-${context.newId()}`)
    if ('refused' in played) return refuseWith(played.refused)
    const step = { heroId, before: game.vale, after: played.vale }
    return done(
      [
        ...saveDifference(state, step, device),
        ...savePack(state, step, played.beats, context),
        ...heal(condition, played.beats, context),
      ],
      [{ type: 'strolled', played }],
    )
  },
)
