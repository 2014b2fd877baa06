import type { Row } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import { type Day, LIMITS } from '@/model/terms'
import { inForceOn, newestFirst, nextRevision } from '../calendar/revisions'
import { type Action, done, put, refuse, refuseFields } from '../outcome'
import { checkLength } from '../problems'

export type BossSettings = Pick<Row<'boss'>, 'on' | 'prize' | 'picture'>

const UNSET: BossSettings = { on: true, prize: '', picture: 'wrapped-gift' }

const revisionsOf = (state: FamilyState): Row<'boss'>[] => [...state.boss.values()].sort(newestFirst)

/** As they stood at the end of a day, or else as they are now. */
export function bossSettingsOf(state: FamilyState, day: Day = '~'): BossSettings {
  const { on, prize, picture } = inForceOn(revisionsOf(state), day) ?? UNSET
  return { on, prize, picture }
}

/** It holds from this week on. Last week keeps the prize that was promised then. */
export const changeBoss: Action<Partial<BossSettings>> = (state, input, { now, newId }) => {
  if (!state.family.has('family')) return refuse('no-such-row')
  const old = bossSettingsOf(state)
  const { on = old.on, picture = old.picture } = input
  const prize = (input.prize ?? old.prize).trim()
  const problems = checkLength('prize', prize, LIMITS.title)
  if (problems.length > 0) return refuseFields(problems)
  if (on === old.on && prize === old.prize && picture === old.picture) return done()
  const revision = nextRevision(revisionsOf(state)[0], now)
  return done([put({ kind: 'boss', id: newId(), ...revision, on, prize, picture })])
}
