import type { Day } from '@/model/terms'
import { leaveFight, withGain } from '../hero/condition'
import { type ByHero, heroAction } from '../hero/heroAction'
import { done, type Now, refuse, type Refused } from '../outcome'

export interface Stats {
  hp: number
  mp: number
  maxHp: number
  maxMp: number
}

/** What a rest would give back. */
export interface RestQuote {
  ok: true
  hp: number
  mp: number
}

/** The bed gives full HP and MP once a family day. A day before the last rest is no new day. */
export function quoteBedRest(stats: Stats, lastBedRestOn: Day | undefined, now: Now): RestQuote | Refused {
  if (lastBedRestOn !== undefined && lastBedRestOn >= now.day) return refuse('not-sleepy')
  return { ok: true, hp: stats.maxHp - stats.hp, mp: stats.maxMp - stats.mp }
}

export const restInBed = heroAction<ByHero>((_, __, condition, { now }) => {
  if (condition.battle) return refuse('in-a-fight', { title: condition.battle.card.quest.title })
  const quote = quoteBedRest(condition, condition.vitals.lastBedRestOn, now)
  if (!quote.ok) return quote
  const rested = withGain(condition, quote)
  return done(leaveFight({ ...rested, vitals: { ...rested.vitals, lastBedRestOn: now.day } }), [
    { type: 'rested' },
  ])
})
