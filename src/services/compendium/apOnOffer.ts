import type { Quest } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import { addDays, daysFrom, earlierOf, laterOf } from '../calendar/days'
import { memoOn } from '../memo'
import { allQuests } from '../quests/catalog'
import { timesLeft } from '../quests/offers'
import { comingDays } from '../quests/preview'
import { outlookOf } from './listing'

function timesOnOffer(state: FamilyState, quest: Quest, heroId: string, today: Day, span: number): number {
  const { repeat, start, end } = quest.schedule
  const last = addDays(today, span - 1)
  const openDays = daysFrom(laterOf(start, today), earlierOf(end ?? last, last)).length
  const atMost = (times: number): number =>
    Math.max(0, Math.min(times, timesLeft({ state, quest, heroId, day: today })))
  switch (repeat.kind) {
    case 'bounty':
      return atMost(openDays * repeat.perDay)
    case 'per-week':
      return atMost(Math.ceil((openDays * repeat.times) / 7))
    case 'once':
      return start <= last && !['done', 'ended'].includes(outlookOf(state, quest, today).state) ? 1 : 0
    default:
      return comingDays(state, quest, quest.questId, today, span).filter(
        (coming) => coming.day <= last && (coming.heroId ?? heroId) === heroId,
      ).length
  }
}

const known = memoOn((_: FamilyState) => new Map<string, number>())

/** The AP that a hero's quests hold out in `span` days from today, if the hero does every one that they may. */
export function apOnOffer(state: FamilyState, heroId: string, today: Day, span: number): number {
  const key = `${heroId}/${today}/${span}`
  const ap =
    known(state).get(key) ??
    allQuests(state)
      .filter(({ archived, heroIds }) => !archived && heroIds.includes(heroId))
      .reduce((sum, quest) => sum + quest.reward.ap * timesOnOffer(state, quest, heroId, today, span), 0)
  known(state).set(key, ap)
  return ap
}
