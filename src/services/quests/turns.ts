import type { Quest } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import { addDays } from '../calendar/days'
import { isArchivedOn, isAway } from '../calendar/presence'
import { occurrenceKey } from './keys'
import type { Offer } from './offers'

/**
 * Whose turn an occurrence is, as seen on `day`. It follows from the occurrence's place in the
 * schedule, so no claim can shift it. A hero who is away is passed over for the next in order, and
 * one in the archive leaves the order from the day after.
 */
export function whoseTurn(
  state: FamilyState,
  quest: Pick<Quest, 'heroIds' | 'part'>,
  { occurrence, turn, dueDay }: Offer,
  day: Day,
): string | undefined {
  const turnDay = dueDay === null ? day : occurrence.day
  const archivedOn = (heroId: string, when: Day): boolean => isArchivedOn(state.hero.get(heroId), when)
  const swappedTo = state.swap.get(occurrenceKey(occurrence))?.heroId
  const order = quest.heroIds.filter(
    (id) => !archivedOn(id, turnDay) || !archivedOn(id, addDays(turnDay, -1)),
  )
  const first = turn % order.length
  const inLine = [
    ...quest.heroIds.filter((id) => id === swappedTo),
    ...order.slice(first),
    ...order.slice(0, first),
  ].filter((id) => !archivedOn(id, day))
  return inLine.find((id) => !isAway(state, id, turnDay, quest.part)) ?? inLine[0]
}
