import { BEDROOM_QUESTS } from './bedroom'
import { CLEANING_QUESTS } from './cleaning'
import { FAMILY_QUESTS } from './family'
import { KITCHEN_QUESTS } from './kitchen'
import { LAUNDRY_QUESTS } from './laundry'
import { OUTSIDE_QUESTS } from './outside'
import { PETS_QUESTS } from './pets'
import { SCHOOL_QUESTS } from './school'
import { SELF_CARE_QUESTS } from './selfCare'
import type { StarterQuest } from './starterQuest'

export { LIBRARY_GROUPS } from './starterQuest'
export type { LibraryGroup, StarterChore, StarterQuest } from './starterQuest'

export const LIBRARY: readonly StarterQuest[] = [
  ...SELF_CARE_QUESTS,
  ...BEDROOM_QUESTS,
  ...SCHOOL_QUESTS,
  ...KITCHEN_QUESTS,
  ...LAUNDRY_QUESTS,
  ...CLEANING_QUESTS,
  ...PETS_QUESTS,
  ...OUTSIDE_QUESTS,
  ...FAMILY_QUESTS,
]
