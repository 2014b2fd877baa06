import type { Terms } from '@/model/money'
import type { Quest } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import { addDays } from '../calendar/days'
import { activeHero } from '../hero/roster'
import { questsOfHeroOn } from '../quests/catalog'
import { comingDays } from '../quests/preview'
import { termsOf } from './terms'

const WEEKS = 4

/** Bounties and one-offs can't be counted on, so they count for nothing. */
function timesAhead(state: FamilyState, quest: Quest, today: Day): number {
  const { repeat, start, end } = quest.schedule
  const last = addDays(today, 7 * WEEKS - 1)
  if (repeat.kind === 'once' || start > last || (end !== null && end < today)) return 0
  if (repeat.kind === 'per-week') return repeat.times * WEEKS
  return comingDays(state, quest, quest.questId, today, 7 * WEEKS).filter(({ day }) => day <= last).length
}

/** What a hero's regular quests pay in an average week if all are done, with an even part of the shared ones. */
export function weeklyQuestGold(state: FamilyState, heroId: string, today: Day): number {
  const goldOf = (quest: Quest): number => {
    const isSplit = quest.sharing === 'turns' || quest.sharing === 'first-come'
    const among = isSplit ? Math.max(1, quest.heroIds.filter((id) => activeHero(state, id)).length) : 1
    return (quest.reward.gp * timesAhead(state, quest, today)) / among
  }
  return questsOfHeroOn(state, heroId, today).reduce((sum, quest) => sum + goldOf(quest), 0) / WEEKS
}

const spendable = (questGold: number, { allowance, share }: Terms): number =>
  ((questGold + allowance) * (100 - share)) / 100

/** What reaches the purse in such a week: with the allowance, and without what goes to savings. */
export const weeklyPurseGold = (state: FamilyState, heroId: string, today: Day): number =>
  spendable(weeklyQuestGold(state, heroId, today), termsOf(state, heroId))

/** How long a price takes to earn, in the unit that a parent would say it in. Null if it never is. */
export function timeToEarn(price: number, weekly: number): { unit: 'days' | 'weeks'; count: number } | null {
  if (weekly <= 0) return null
  const days = Math.ceil((7 * price) / weekly)
  return days < 14 ? { unit: 'days', count: days } : { unit: 'weeks', count: Math.round(days / 7) }
}
