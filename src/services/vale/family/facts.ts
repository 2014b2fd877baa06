import type { FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import { MINUTE } from '../../calendar/days'
import { calendarOf } from '../../calendar/familyCalendar'
import { DEEDS } from '../../fame/history'
import type { Condition } from '../../hero/condition'
import { hasTool } from '../../items/equipment'
import type { Now } from '../../outcome'
import type { ValeClock } from '../clock'
import { creationsOf } from '../drawings/creations'
import type { Game, Vale } from '../game'
import { valeHoursOf } from './hours'
import { lastCarrot, valeOf } from './saved'

export type Facts = Pick<Game, 'vale' | 'paidClaims' | 'hpMissing' | 'creations'>

/** Longer than any charm lasts, with room for two devices' clocks to differ. */
const FURTHEST_END_MS = 10 * MINUTE
/** A page's clock is read less often than an action's, so a Carrot may seem this much newer than now. */
const CLOCK_LAG_MS = 2 * MINUTE

export function valeClockOf(state: FamilyState): ValeClock {
  const { zone, dayStartHour } = calendarOf(state)
  return { seed: state.family.get('family')?.seed ?? '', zone, dayStartHour, ...valeHoursOf(state) }
}

/** Without the charms and Carrots of a clock that ran ahead. */
function valeAt(state: FamilyState, heroId: string, { at, day }: Now): Vale {
  const vale = valeOf(state, heroId, day)
  const charms = Object.entries(vale.charms)
  const sound = charms.filter(([, until]) => until <= at + FURTHEST_END_MS)
  if (sound.length === charms.length && (vale.carrots.lastAt ?? at) <= at + CLOCK_LAG_MS) return vale
  const lastAt = lastCarrot(state, heroId, day, at + CLOCK_LAG_MS)
  return { ...vale, charms: Object.fromEntries(sound), carrots: { ...vale.carrots, lastAt } }
}

export const factsOf = (state: FamilyState, { hero, hp, maxHp }: Condition, now: Now): Facts => ({
  vale: valeAt(state, hero.id, now),
  paidClaims: DEEDS.of(state, hero.id, now.day).quests ?? 0,
  hpMissing: maxHp - hp,
  creations: creationsOf(state),
})

/** Having the Boots is enough. Their Use button only chooses between the dock and the ring. */
export const canRun = (state: FamilyState, heroId: string, today: Day): boolean =>
  hasTool(state, heroId, 'Pegasus Boots', today)
