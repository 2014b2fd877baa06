import { LIBRARY, type StarterQuest } from '@/content/library'
import type { QuestPlan } from '@/model/quest'
import type { Day } from '@/model/terms'
import { blankPlan, defaultMiss } from '../quests/questPlan'
import { defaultReward } from '../quests/rewards'

/** Gives the words for a key of the `library` area, such as `library.vacuum.title`. */
export type Wording = (key: string) => string

const YOUNGEST = Math.min(...LIBRARY.map(({ ages }) => ages[0]))
const OLDEST = Math.max(...LIBRARY.map(({ ages }) => ages[1]))
const LITTLE = { under: 7, mostQuests: 4 }

/** A hero outside the library's ages is offered what suits the nearest one. */
export function suitsAge({ ages: [min, max] }: StarterQuest, age: number): boolean {
  const nearest = Math.min(OLDEST, Math.max(YOUNGEST, age))
  return min <= nearest && nearest <= max
}

/** Every starter quest that suits an age, in the library's order. */
export const startersFor = (age: number): StarterQuest[] => LIBRARY.filter((each) => suitsAge(each, age))

/** The few that set-up ticks for a hero of this age. */
export function suggestedFor(age: number): StarterQuest[] {
  const suggested = startersFor(age).filter((each) => each.suggested)
  return age < LITTLE.under ? suggested.slice(0, LITTLE.mostQuests) : suggested
}

/** A starter as a family's own quest, from `today` on. A hero alone has nobody to share it with. */
export function starterPlan(starter: StarterQuest, heroIds: string[], today: Day, word: Wording): QuestPlan {
  const { id, picture, stars, part, repeat } = starter
  return {
    ...blankPlan(today, heroIds, starter.beast),
    title: word(`library.${id}.title`),
    picture,
    chores: starter.chores.map((chore) => ({ ...chore, title: word(`library.${id}.chores.${chore.id}`) })),
    stars,
    reward: defaultReward(stars),
    schedule: { repeat: { ...repeat }, start: today, end: null, count: null },
    sharing: heroIds.length > 1 ? starter.sharing : 'each',
    part,
    miss: defaultMiss(repeat),
  }
}

/** One quest for each starter that any hero picked, shared by all who picked it. */
export function pickedPlans(
  heroes: { id: string; starterIds: string[] }[],
  today: Day,
  word: Wording,
): QuestPlan[] {
  return LIBRARY.flatMap((starter) => {
    const heroIds = heroes.filter(({ starterIds }) => starterIds.includes(starter.id)).map(({ id }) => id)
    return heroIds.length > 0 ? starterPlan(starter, heroIds, today, word) : []
  })
}
