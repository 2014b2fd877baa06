import type { Occurrence } from '@/model/quest'

export const occurrenceKey = ({ questId, day, slot }: Occurrence): string => `${questId}/${day}/${slot}`

/** The id of a row that one hero has for one occurrence: an excuse, or their progress. */
export const shareKey = (occurrence: Occurrence, heroId: string): string =>
  `${occurrenceKey(occurrence)}/${heroId}`

/** A double tap, a second tab and a second device all arrive at this same id. */
export const claimId = (occurrence: Occurrence, heroId: string, attempt: number): string =>
  `${shareKey(occurrence, heroId)}/${attempt}`

/** Which hero acts on which occurrence. */
export interface Share {
  heroId: string
  occurrence: Occurrence
}
