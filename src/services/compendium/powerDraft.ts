import type { PowerPlan } from '@/model/powers'
import type { HeroClass } from '@/model/terms'
import { battleEffectOf } from '../battle/BattleEffects'
import { tidyPower } from './powerPlan'

/** The editor's fields. Each keeps what was typed while it is switched off, or the other realm is tried. */
export interface PowerDraft extends Omit<PowerPlan, 'needsAp' | 'heroClass' | 'level' | 'battleEffect'> {
  asksAp: boolean
  needsAp: NonNullable<PowerPlan['needsAp']>
  heroClass: HeroClass | 'any'
  /** Level 1 asks for nothing. */
  level: number
  battleEffect: string
}

/** Its 10 MP is what a new Warrior holds, so any hero can cast it. */
export const blankPower = (heroIds: string[]): PowerPlan => ({
  name: '',
  picture: 'magic-wand',
  description: '',
  mp: 10,
  frequency: 'weekly',
  needsAp: null,
  heroClass: null,
  level: null,
  heroIds,
  realm: 'life',
  battleEffect: null,
  boardEffect: 'none',
  offersDayOff: false,
  preset: null,
})

export function powerDraftOf(source: PowerPlan): PowerDraft {
  const { needsAp, heroClass, level, battleEffect, ...rest } = tidyPower(source)
  return {
    ...rest,
    asksAp: needsAp !== null,
    needsAp: needsAp ?? { ap: 100, days: 7 },
    heroClass: heroClass ?? 'any',
    level: level ?? 1,
    battleEffect: battleEffectOf(battleEffect) ?? battleEffect ?? 'heal',
  }
}

export function powerPlanOf({
  asksAp,
  needsAp,
  heroClass,
  level,
  frequency,
  ...rest
}: PowerDraft): PowerPlan {
  return tidyPower({
    ...rest,
    frequency: rest.realm === 'life' && frequency === 'fight' ? 'daily' : frequency,
    needsAp: asksAp ? needsAp : null,
    heroClass: heroClass === 'any' ? null : heroClass,
    level: level === 1 ? null : level,
  })
}
