import { conditionOf, saveCondition } from '../hero/condition'
import { type ByHero, heroAction } from '../hero/heroAction'
import { done } from '../outcome'
import { sweepProgress } from '../quests/checklist'

/** A hero picks up the device: their own fight goes on, and every other fight on it waits. */
export const takeDevice = heroAction<ByHero>((state, { heroId }, _, { now, device }) => {
  const changes = sweepProgress(state, heroId, now.day)
  for (const fight of state.fight.values()) {
    const hero = state.hero.get(fight.heroId)
    const paused = fight.heroId !== heroId
    if (!hero || fight.paused === paused || (paused && fight.device !== device)) continue
    const condition = conditionOf(state, hero, now)
    if (!condition.battle) continue
    const battle = { ...condition.battle, fight: { ...condition.battle.fight, paused, device } }
    changes.push(...saveCondition({ ...condition, battle }))
  }
  return done(changes)
})
