import type { BeastId } from '@/content/beasts'
import type { PictureId } from '@/content/pictures'
import type { Repeat } from '@/model/schedule'
import type { QuestPart, Sharing, Stars, Weekday } from '@/model/terms'

/** In the order shown, named in `libraryGroups.<group>`. */
export const LIBRARY_GROUPS = [
  'self-care',
  'bedroom',
  'school',
  'kitchen',
  'laundry',
  'cleaning',
  'pets',
  'outside',
  'family',
] as const
export type LibraryGroup = (typeof LIBRARY_GROUPS)[number]

/** Worded in `library.<quest id>.chores.<id>`. */
export interface StarterChore {
  id: string
  picture: PictureId
  minutes: number
}

/** Titled in `library.<id>.title`. */
export interface StarterQuest {
  id: string
  group: LibraryGroup
  /** The youngest and the oldest age that it suits. */
  ages: readonly [min: number, max: number]
  picture: PictureId
  beast: BeastId
  stars: Stars
  part: QuestPart
  repeat: Repeat
  sharing: Sharing
  chores: readonly StarterChore[]
  /** Ticked at set-up for a hero of its ages, so it needs no pet, garden or sibling. */
  suggested: boolean
}

export const DAILY: Repeat = { kind: 'days', every: 1 }
export const SCHOOL_DAYS = weekly(1, 2, 3, 4, 5)
/** The evening before each school day. */
export const SCHOOL_NIGHTS = weekly(1, 2, 3, 4, 7)
export const SATURDAYS = weekly(6)
export const SUNDAYS = weekly(7)

export function weekly(...weekdays: Weekday[]): Repeat {
  return { kind: 'weekdays', weekdays, every: 1 }
}
