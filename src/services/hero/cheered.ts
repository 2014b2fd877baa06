import { eventIn } from '../events'
import { type Action, inTurn } from '../outcome'
import type { ByHero } from './heroAction'
import { markNewsSeen } from './news'

/** A claim that pays at once is cheered where it is made, so it must not come again as news. */
export function cheered<Input extends ByHero>(action: Action<Input>): Action<Input> {
  return (state, input, context) => {
    const outcome = action(state, input, context)
    const claimed = outcome.ok ? eventIn(outcome.events, 'claimed') : undefined
    if (!claimed?.paid) return outcome
    const seen = { heroId: input.heroId, ids: [claimed.claimId], level: null }
    return inTurn(state, [() => outcome, (after) => markNewsSeen(after, seen, context)])
  }
}
