import { MINUTE } from '@/services/calendar/days'
import { startFight, tickInFight } from '@/services/battle/fight'
import type { HeroPlan } from '@/services/gm/heroes'
import { aQuest, type QuestWish } from './builders'
import { aFamily, type TestFamily } from './family'

/** Ada has just started the fight of `aQuest`. */
export function aFight(wish: QuestWish = {}, ada: Partial<HeroPlan> = {}, at?: string): TestFamily {
  const family = aFamily({ heroes: { ada }, quests: [aQuest(wish)] })
  if (at) family.goTo(at)
  family.must(startFight, family.share())
  return family
}

export const hit = (family: TestFamily, step: number, ticked = true, heroId = 'ada') =>
  family.must(tickInFight, { heroId, choreId: `step-${step}`, ticked })

/** A hero's fight in short, such as `52 HP, 7 min` or `0 HP, fainted`. */
export function fightOf(family: TestFamily, heroId = 'ada'): string {
  const { hp, battle, ended } = family.condition(heroId)
  return `${hp} HP, ${battle ? `${battle.fight.leftMs / MINUTE} min` : (ended?.why ?? 'no fight')}`
}
