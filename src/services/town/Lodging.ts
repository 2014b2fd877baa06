import type { Row } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import { type Condition, leaveFight, withGain } from '../hero/condition'
import { type ByHero, heroAction } from '../hero/heroAction'
import { percentOf } from '../hero/levels'
import { done, type Now, type Outcome, refuse, type Refused } from '../outcome'
import { goldRefusal, purchaseOf } from './paying'
import { roomCost } from './prices'

export { roomCost }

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

/** The bench gives a quarter of max HP once a family day, so a hero with no gold is never stuck. */
export function quoteBench(stats: Stats, lastBenchOn: Day | undefined, now: Now): RestQuote | Refused {
  if (lastBenchOn !== undefined && lastBenchOn >= now.day) return refuse('bench-used')
  if (stats.hp >= stats.maxHp) return refuse('hp-full')
  return { ok: true, hp: Math.min(stats.maxHp - stats.hp, percentOf(stats.maxHp, 25)), mp: 0 }
}

/** A room gives full HP and MP. It is refused when that would be nothing, or the purse is short. */
export function quoteRoom(state: FamilyState, condition: Condition, today: Day): RestQuote | Refused {
  const { hero, level, hp, mp, maxHp, maxMp } = condition
  if (hp >= maxHp && mp >= maxMp) return refuse('all-full')
  return goldRefusal(state, hero.id, roomCost(level), today) ?? { ok: true, hp: maxHp - hp, mp: maxMp - mp }
}

function rest(condition: Condition, quote: RestQuote | Refused, mark: Partial<Row<'vitals'>> = {}): Outcome {
  if (condition.battle) return refuse('in-a-fight', { title: condition.battle.card.quest.title })
  if (!quote.ok) return quote
  const rested = withGain(condition, quote)
  return done(leaveFight({ ...rested, vitals: { ...rested.vitals, ...mark } }), [{ type: 'rested' }])
}

export const restInBed = heroAction<ByHero>((_, __, condition, { now }) =>
  rest(condition, quoteBedRest(condition, condition.vitals.lastBedRestOn, now), { lastBedRestOn: now.day }),
)

export const restOnBench = heroAction<ByHero>((_, __, condition, { now }) =>
  rest(condition, quoteBench(condition, condition.vitals.lastBenchOn, now), { lastBenchOn: now.day }),
)

/** `price` is what the hero was quoted. A level gained since then must not raise the bill unseen. */
export const takeRoom = heroAction<ByHero & { price: number }>(
  (state, { heroId, price }, condition, context) => {
    if (price !== roomCost(condition.level)) return refuse('offer-changed')
    const rested = rest(condition, quoteRoom(state, condition, context.now.day))
    if (!rested.ok) return rested
    const bill = purchaseOf({ heroId, ware: 'room', cites: String(condition.level) }, context)
    return done([...rested.changes, bill], [{ type: 'bought', price }, ...rested.events])
  },
)
