import type { Day } from '@/model/terms'
import { HERO_CLASSES } from '@/model/terms'
import { checkHero, type HeroPlan } from '../gm/heroes'
import type { FieldProblem } from '../problems'
import type { FamilyPlan } from './foundFamily'
import { pickedPlans, suggestedFor, type Wording } from './starters'

export interface HeroDraft {
  id: string
  plan: HeroPlan
  /** Which starter face the hero begins with. */
  place: number
  /** Null until a tick is changed, so that the suggestions follow the age. */
  starterIds: string[] | null
}

/** Each new hero begins with the next face and the next class, so that siblings differ at no cost. */
export function blankHero(id: string, others: HeroDraft[]): HeroDraft {
  const place = Math.max(-1, ...others.map((other) => other.place)) + 1
  const heroClass = HERO_CLASSES[place % HERO_CLASSES.length] ?? 'warrior'
  return { id, place, plan: { name: '', age: NaN, heroClass, calm: false }, starterIds: null }
}

export const pickedIds = ({ plan, starterIds }: HeroDraft): string[] =>
  starterIds ?? suggestedFor(plan.age).map(({ id }) => id)

/** A hero who was added and never filled in is no mistake, unless there is no other. */
export function withoutBlanks(heroes: HeroDraft[]): HeroDraft[] {
  const filled = heroes.filter(({ plan }) => plan.name.trim() !== '' || !Number.isNaN(plan.age))
  return filled.length > 0 ? filled : heroes.slice(0, 1)
}

/** Of two heroes with one name, the later one is at fault. */
export function firstFault(heroes: HeroDraft[]): { id: string; problems: FieldProblem[] } | undefined {
  const names = heroes.map(({ plan }) => plan.name)
  return heroes
    .map(({ id, plan }, index) => ({ id, problems: checkHero(plan, names.slice(0, index)) }))
    .find(({ problems }) => problems.length > 0)
}

export function heroesAndQuests(
  heroes: HeroDraft[],
  today: Day,
  word: Wording,
): Pick<FamilyPlan, 'heroes' | 'quests'> {
  const picks = heroes.map((hero) => ({ id: hero.id, starterIds: pickedIds(hero) }))
  return { heroes: heroes.map(({ id, plan }) => ({ id, plan })), quests: pickedPlans(picks, today, word) }
}
