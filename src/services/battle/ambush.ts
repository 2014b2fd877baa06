import type { FamilyState } from '@/model/state'
import { HOUR } from '../calendar/days'
import { partOfDayAt } from '../calendar/familyCalendar'
import { isAway } from '../calendar/presence'
import { chanceOf } from '../hash'
import type { Condition } from '../hero/condition'
import { type ByHero, heroAction } from '../hero/heroAction'
import { done, inTurn, type Now, put, refuse } from '../outcome'
import { boardOf, type Card, cardFor } from '../quests/board'
import { overdueCards } from '../quests/boardSections'
import { startFight } from './fight'
import { addGrudge } from './grudges'

const MOST_A_DAY = 2
const APART = 2 * HOUR
const CHANCE = 0.6

function canBeAmbushed(state: FamilyState, { hero, hp, battle, ended }: Condition, now: Now): boolean {
  if (!state.family.get('family')?.ambushes || hero.calm || hp < 1 || (battle ?? ended)) return false
  if (isAway(state, hero.id, now.day, partOfDayAt(state, now.at))) return false
  return (state.questEffects.get(hero.id)?.noEncountersUntil ?? 0) <= now.at
}

/** The beast that jumped out today, until the hero answers it. A reload doesn't shake it off. */
export function pendingAmbush(state: FamilyState, condition: Condition, now: Now): Card | undefined {
  const ambush = state.ambush.get(condition.hero.id)
  if (!ambush?.pending || ambush.day !== now.day || !canBeAmbushed(state, condition, now)) return undefined
  const card = cardFor(state, { heroId: ambush.heroId, occurrence: ambush.pending }, now.day)
  return card?.state === 'open' ? card : undefined
}

/** The chance is drawn once for each hour, so opening the portal again doesn't reroll it. */
export const rollAmbush = heroAction<ByHero>((state, { heroId }, condition, { now }) => {
  if (!canBeAmbushed(state, condition, now) || pendingAmbush(state, condition, now)) return done()
  const last = state.ambush.get(heroId)
  const soFar = last?.day === now.day ? last.countThatDay : 0
  if (soFar >= MOST_A_DAY || (last && now.at < last.at + APART)) return done()
  const overdue = overdueCards(boardOf(state, heroId, now.day))
  const roll = chanceOf(state.family.get('family')?.seed ?? '', 'ambush', heroId, Math.floor(now.at / HOUR))
  const card = overdue[Math.floor((roll / CHANCE) * overdue.length)]
  if (!card) return done()
  const pending = card.occurrence
  return done([
    put({ kind: 'ambush', id: heroId, heroId, day: now.day, countThatDay: soFar + 1, at: now.at, pending }),
  ])
})

/** Declining leaves a grudge mark, with no strike. */
export const answerAmbush = heroAction<ByHero & { fight: boolean }>((state, input, condition, context) => {
  const { heroId } = input
  const card = pendingAmbush(state, condition, context.now)
  const ambush = state.ambush.get(heroId)
  if (!card || !ambush) return refuse('no-ambush')
  return inTurn(state, [
    () => done([put({ ...ambush, pending: null })]),
    (answered) =>
      input.fight
        ? startFight(answered, { heroId, occurrence: card.occurrence }, context)
        : done([addGrudge(answered, heroId, card.quest, context.now).change]),
  ])
})
