import type { Line } from '@/model/line'
import type { FamilyState } from '@/model/state'
import { type Context, done, type Now, type Outcome, refuse, type Refused, type Action } from '../outcome'
import { choresBeforePlay } from './choresFirst'
import type { Condition } from './condition'
import { type ByHero, heroAction } from './heroAction'
import { countPlay, playLeftMs } from './playTime'

/** Why a hero can't be in the Depths or the Vale at this moment. The page and every action ask. */
export function whyShut(state: FamilyState, { hero, battle }: Condition, now: Now): Refused | null {
  if (battle) return refuse('in-a-fight', { title: battle.card.quest.title })
  if (playLeftMs(state, hero.id, now.day) === 0) return refuse('time-is-up')
  return choresBeforePlay(state, hero.id, now).length > 0 ? refuse('chores-first') : null
}

export const refuseWith = (cause: Line): Refused => ({
  ok: false,
  refusal: { ...refuse('game-rule').refusal, line: cause },
})

/** An action of a hero in the Depths or the Vale. It waits for the quests that are due, and counts play time. */
export function playAction<Input extends ByHero>(
  act: (state: FamilyState, input: Input, context: Context, condition: Condition) => Outcome,
): Action<Input> {
  return heroAction<Input>((state, input, condition, context) => {
    const outcome = whyShut(state, condition, context.now) ?? act(state, input, context, condition)
    if (!outcome.ok) return outcome
    return done([...outcome.changes, ...countPlay(state, input.heroId, context)], outcome.events)
  })
}

/** The page calls this now and then, so that time spent thinking or walking counts too. */
export const notePlaying = playAction<ByHero>(() => done())
