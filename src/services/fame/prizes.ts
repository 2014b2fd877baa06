import type { Day } from '@/model/terms'
import { type Action, done, drop, put, refuse } from '../outcome'
import { beatenBosses } from './boss'

/** `week` is the first day of this week or the last, whose history must be open. */
export const givePrize: Action<{ week: Day }> = (state, { week }, { now }) => {
  const boss = beatenBosses(state, now.day).find((each) => each.week.first === week)
  if (!boss?.prize) return refuse('no-such-row')
  return done(boss.isPrizeGiven ? [] : [put({ kind: 'prize', id: week, week, ...now })])
}

export const undoPrize: Action<{ week: Day }> = (state, { week }) => {
  const prize = state.prize.get(week)
  return prize ? done([drop(prize)]) : refuse('nothing-to-undo')
}
