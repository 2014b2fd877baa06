import type { Fight, Hero, Row } from '@/model/rows'
import type { Change, FamilyState } from '@/model/state'
import type { Instant } from '@/model/terms'
import { runClock } from '../battle/clock'
import { addDays } from '../calendar/days'
import { calendarOf } from '../calendar/familyCalendar'
import { startOfDay } from '../calendar/zone'
import { drop, type Now, put } from '../outcome'
import { type Card, cardFor } from '../quests/board'
import { standingOf } from '../quests/duties'
import { latestQuest } from '../quests/catalog'
import { balanceOf } from '../quests/ledger'
import { levelOf, maximaOf } from './levels'

/** Why a fight is over, when it was neither won nor run from. */
export type FightEnding = 'fainted' | 'claimed' | 'taken' | 'day-ended' | 'called-off'

/** A hero at one moment: what was saved, plus the strikes and levels that have come since. */
export interface Condition {
  hero: Hero
  level: number
  hp: number
  mp: number
  maxHp: number
  maxMp: number
  vitals: Row<'vitals'>
  /** The fight that is on. */
  battle?: { fight: Fight; card: Card }
  /** A fight that is over, until the hero's next action clears it away. */
  ended?: { fight: Fight; why: FightEnding }
}

function whyGone(state: FamilyState, fight: Fight, now: Now): FightEnding {
  const quest = latestQuest(state, fight.occurrence.questId)
  if (!quest || quest.archived) return 'called-off'
  const { own, taken, excused } = standingOf(state, quest, fight.occurrence, fight.heroId, now.day)
  if (own) return 'claimed'
  if (taken) return 'taken'
  return !excused && cardFor(state, fight, fight.sinceDay) && fight.sinceDay < now.day
    ? 'day-ended'
    : 'called-off'
}

function fightSoFar(
  state: FamilyState,
  hero: Hero,
  hp: number,
  now: Now,
): Pick<Condition, 'hp' | 'battle' | 'ended'> {
  const saved = state.fight.get(hero.id)
  if (!saved) return { hp }
  const card = cardFor(state, saved, now.day)
  const why = card?.state === 'open' ? undefined : whyGone(state, saved, now)
  // A fight that someone else ended does no harm. One that the day ended ran until then.
  if (why && why !== 'day-ended') return { hp, ended: { fight: saved, why } }
  const until: Instant = why ? startOfDay(addDays(saved.sinceDay, 1), calendarOf(state)) : now.at
  const ran = runClock({ ...saved, calm: saved.calm || hero.calm }, hp, until)
  const fight = { ...ran.fight, sinceDay: now.day }
  if (ran.hp === 0) return { hp: 0, ended: { fight, why: 'fainted' } }
  return card && !why
    ? { hp: ran.hp, battle: { fight, card } }
    : { hp: ran.hp, ended: { fight, why: 'day-ended' } }
}

export function freshVitals({ id, heroClass }: Pick<Hero, 'id' | 'heroClass'>): Row<'vitals'> {
  const { maxHp, maxMp } = maximaOf(heroClass, 1)
  return { kind: 'vitals', id, heroId: id, hp: maxHp, mp: maxMp, level: 1 }
}

export function conditionOf(state: FamilyState, hero: Hero, now: Now): Condition {
  const saved = state.vitals.get(hero.id) ?? freshVitals(hero)
  const level = levelOf(balanceOf(state, hero.id, now.day).xp)
  const { maxHp, maxMp } = maximaOf(hero.heroClass, level)
  const before = maximaOf(hero.heroClass, Math.min(level, saved.level))
  const fought = fightSoFar(state, hero, Math.min(saved.hp, before.maxHp), now)
  const hp = fought.hp + maxHp - before.maxHp
  const mp = Math.min(saved.mp, before.maxMp) + maxMp - before.maxMp
  const vitals = { ...saved, hp, mp, level: Math.max(level, saved.level) }
  return { ...fought, hero, level, hp, mp, maxHp, maxMp, vitals }
}

/** HP and MP never pass their maximum, and never fall below 0. */
export function withGain(condition: Condition, gain: { hp?: number; mp?: number }): Condition {
  const hp = Math.max(0, Math.min(condition.maxHp, condition.hp + (gain.hp ?? 0)))
  const mp = Math.max(0, Math.min(condition.maxMp, condition.mp + (gain.mp ?? 0)))
  return { ...condition, hp, mp, vitals: { ...condition.vitals, hp, mp } }
}

/** Vitals and the fight are always saved together, or a strike would be counted twice. */
export function saveCondition({ vitals, battle, ended }: Condition): Change[] {
  if (battle) return [put(vitals), put(battle.fight)]
  return ended ? [put(vitals), drop(ended.fight)] : [put(vitals)]
}

export function leaveFight(condition: Condition): Change[] {
  const fight = (condition.battle ?? condition.ended)?.fight
  return fight ? [put(condition.vitals), drop(fight)] : [put(condition.vitals)]
}
