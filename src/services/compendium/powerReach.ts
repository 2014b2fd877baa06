import type { PowerPlan } from '@/model/powers'
import type { Hero } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import type { Day, HeroClass } from '@/model/terms'
import { battleEffectOf, isTimed } from '../battle/BattleEffects'
import { levelOf, maximaOf, TOP_LEVEL } from '../hero/levels'
import { activeHeroes } from '../hero/roster'
import { recentAp } from '../powers/history'
import { earningsOf } from '../quests/ledger'
import { apOnOffer } from './apOnOffer'

/** What keeps a hero from a Power however well rested they are. `level` is null when none is high enough. */
export type Obstacle =
  | { why: 'class'; needs: HeroClass }
  | { why: 'level'; needs: number }
  | { why: 'mp'; is: number; level: number | null }
  | { why: 'ap'; is: number; needs: number; days: number }
  | { why: 'calm' }

export interface OutOfReach {
  hero: Hero
  obstacles: Obstacle[]
}

function levelThatHolds(heroClass: HeroClass, mp: number): number | null {
  for (let level = 1; level <= TOP_LEVEL; level++) if (maximaOf(heroClass, level).maxMp >= mp) return level
  return null
}

function isLostOnCalm({ realm, battleEffect, boardEffect }: PowerPlan): boolean {
  if (realm === 'life') return boardEffect === 'quiet-day'
  const effect = battleEffectOf(battleEffect)
  return effect !== undefined && isTimed(effect)
}

function obstaclesOf(state: FamilyState, plan: PowerPlan, hero: Hero, today: Day): Obstacle[] {
  const { heroClass } = hero
  if (plan.heroClass !== null && plan.heroClass !== heroClass)
    return [{ why: 'class', needs: plan.heroClass }]
  if (hero.calm && isLostOnCalm(plan)) return [{ why: 'calm' }]
  const level = levelOf(earningsOf(state, hero.id, today).xp)
  const { maxMp } = maximaOf(heroClass, level)
  const obstacles: Obstacle[] = []
  if (plan.level !== null && level < plan.level) obstacles.push({ why: 'level', needs: plan.level })
  if (maxMp < plan.mp) obstacles.push({ why: 'mp', is: maxMp, level: levelThatHolds(heroClass, plan.mp) })
  if (plan.needsAp) {
    const { ap: needs, days } = plan.needsAp
    const is = apOnOffer(state, hero.id, today, days)
    if (is < needs && recentAp(state, hero.id, days, today) < needs)
      obstacles.push({ why: 'ap', is, needs, days })
  }
  return obstacles
}

/** The plan's heroes who are playing and have something in their way, in the family's order. */
export function outOfReach(state: FamilyState, plan: PowerPlan, today: Day): OutOfReach[] {
  return activeHeroes(state)
    .filter(({ id }) => plan.heroIds.includes(id))
    .map((hero) => ({ hero, obstacles: obstaclesOf(state, plan, hero, today) }))
    .filter(({ obstacles }) => obstacles.length > 0)
}

/** The family setting that is off, and without which the Power is refused or changes nothing. */
export function settingInTheWay(
  state: FamilyState,
  { realm, boardEffect }: PowerPlan,
): 'trustedHour' | 'ambushes' | undefined {
  const family = state.family.get('family')
  if (realm !== 'life') return undefined
  if (boardEffect === 'trusted-hour' && !family?.trustedHour) return 'trustedHour'
  return boardEffect === 'quiet-day' && !family?.ambushes ? 'ambushes' : undefined
}
