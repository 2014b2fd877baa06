import type { Chore, QuestPlan } from '@/model/quest'
import type { Repeat, Schedule } from '@/model/schedule'
import { DAY_PARTS, type Day, type Weekday } from '@/model/terms'
import type { CalendarPlan } from '@/services/calendar/familyCalendar'
import type { AwayPlan } from '@/services/gm/away'
import type { TreatPlan } from '@/services/gm/stall'
import type { HeroPlan } from '@/services/gm/heroes'
import type { FamilyPlan } from '@/services/setup/foundFamily'

/** Test families are founded on this day, and their quests start on it. */
export const MONDAY = '2026-09-14'
export const PIN = '2468'
export const PHRASE = 'otter maple river lamp'

export const DAILY: Repeat = { kind: 'days', every: 1 }
export const weekly = (...weekdays: Weekday[]): Repeat => ({ kind: 'weekdays', weekdays, every: 1 })

/** A warrior has 60 HP and 10 MP. */
export function aHero(plan: Partial<HeroPlan> = {}): HeroPlan {
  return { name: 'Ada', age: 8, heroClass: 'warrior', calm: false, ...plan }
}

/** `step-1`, `step-2` and so on, of five minutes each. */
export function steps(count: number): Chore[] {
  return Array.from({ length: count }, (_, index) => ({
    id: `step-${index + 1}`,
    title: `Step ${index + 1}`,
    picture: 'scroll',
    minutes: 5,
  }))
}

export type QuestWish = Partial<Omit<QuestPlan, 'schedule'> & Schedule>

/** Changes a plan. The schedule's fields are given beside the others. */
export function withWish(plan: QuestPlan, wish: QuestWish): QuestPlan {
  const { schedule } = plan
  const { repeat = schedule.repeat, start = schedule.start, ...bounded } = wish
  const { end = schedule.end, count = schedule.count, ...rest } = bounded
  return { ...plan, ...rest, schedule: { repeat, start, end, count } }
}

/** Ada's daily "Dishes": three steps, a strike of 8 every ten minutes, and 20 XP, 5 GP and 10 AP on approval. */
export function aQuest(wish: QuestWish = {}): QuestPlan {
  const plan: QuestPlan = {
    title: 'Dishes',
    picture: 'scroll',
    notes: '',
    chores: steps(3),
    beastId: 'sudsy-slime',
    stars: 2,
    reward: { xp: 20, gp: 5, ap: 10 },
    schedule: { repeat: DAILY, start: MONDAY, end: null, count: null },
    heroIds: ['ada'],
    sharing: 'each',
    dueTime: null,
    part: 'any',
    miss: 'lapses',
    needsApproval: true,
    fightMinutes: 10,
  }
  return withWish(plan, wish)
}

/** Ada, for whole days. */
export function anAway(from: Day, to: Day | null = from, plan: Partial<AwayPlan> = {}): AwayPlan {
  return { heroIds: ['ada'], from, to, parts: [...DAY_PARTS], pattern: null, label: '', ...plan }
}

export const EVERYONE = ['ada', 'ben', 'cy']

export interface FamilyWish extends Partial<CalendarPlan> {
  /** Changes to the three heroes, by id. */
  heroes?: Record<string, Partial<HeroPlan>>
  quests?: QuestPlan[]
}

/** The input of `foundFamily`: `ada`, `ben` and `cy`, in Berlin, with weeks that start on Monday. */
export function aFamilyPlan({ heroes = {}, quests = [], ...calendar }: FamilyWish = {}): FamilyPlan {
  return {
    name: 'Test family',
    calendar: { zone: 'Europe/Berlin', dayStartHour: 0, weekStart: 1, ...calendar },
    pin: PIN,
    recoveryPhrase: PHRASE,
    heroes: EVERYONE.map((id) => ({
      id,
      plan: aHero({ name: id.charAt(0).toUpperCase() + id.slice(1), ...heroes[id] }),
    })),
    quests,
  }
}

/** Every kind of schedule and of sharing, with and without approval. For random play. */
export function mixedQuests(): QuestPlan[] {
  const all = { heroIds: EVERYONE, chores: steps(2) }
  const wishes: QuestWish[] = [
    { title: 'Teeth', chores: steps(1), part: 'morning', dueTime: '07:30', needsApproval: false },
    { title: 'Dishes', sharing: 'turns', part: 'evening' },
    { title: 'Garden', sharing: 'team', chores: steps(3), repeat: weekly(1, 4), miss: 'waits' },
    { title: 'Cat', sharing: 'first-come', needsApproval: false, stars: 5, fightMinutes: 1 },
    { title: 'Room', repeat: { kind: 'days', every: 3 }, miss: 'waits', stars: 5, fightMinutes: 2 },
    { title: 'Plants', repeat: { kind: 'after-done', days: 2 }, miss: 'waits', sharing: 'turns' },
    { title: 'Piano', repeat: { kind: 'per-week', times: 3 }, heroIds: ['ada', 'ben'] },
    { title: 'Shoes', repeat: { kind: 'bounty', perDay: 2 }, sharing: 'first-come' },
    { title: 'Letter', repeat: { kind: 'once', dated: true }, miss: 'waits', heroIds: ['cy'] },
    { title: 'Car', repeat: { kind: 'month-day', date: 15, every: 1 }, miss: 'waits', heroIds: ['ben'] },
  ]
  return wishes.map((wish, index) =>
    aQuest({ ...all, reward: { xp: 20 + 7 * index, gp: 1 + index, ap: 5 + 2 * index }, ...wish }),
  )
}

export const aTreat = (wish: Partial<TreatPlan> = {}): TreatPlan => ({
  title: 'Ice cream',
  picture: 'soft-ice-cream',
  price: 5,
  stock: null,
  perWeek: null,
  heroIds: null,
  ...wish,
})
