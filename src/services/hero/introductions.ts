import type { FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import { bossSettingsOf } from '../fame/bossSettings'
import { DEEDS } from '../fame/history'
import { toolsOf } from '../items/equipment'
import { done, put } from '../outcome'
import { savingsOf } from '../town/purse'
import { accountsOf } from '../town/terms'
import type { Condition } from './condition'
import { type ByHero, heroAction } from './heroAction'
import { seenBy } from './news'
import { playMinutesOf } from './playTime'
import { ageOf } from './roster'

/** From this level on nothing is quiet, and nothing is new. */
export const SEASONED_LEVEL = 5
/** A place that the hero takes no notice of stops being new after this many more paid quests. */
const NEW_FOR = 10
const FIRST_TOOLS = 2
const DEPTHS_AGE = 8

interface Scene {
  state: FamilyState
  condition: Condition
  today: Day
  /** Whether a table has a row of this hero's. */
  has<Own extends { heroId: string }>(table: ReadonlyMap<string, Own>, suits?: (row: Own) => boolean): boolean
}

interface Introduction {
  /** Paid quests. */
  after: number
  /** The hero has used the place, or has a use for it now. */
  isWanted(scene: Scene): boolean
  /** Whether it is pointed out when its turn comes. */
  isNews(scene: Scene): boolean
}

const always = (): boolean => true
const never = (): boolean => false
const canPlay = ({ state }: Scene): boolean => playMinutesOf(state) !== 0
const hasBought = ({ state, has }: Scene, what: string): boolean =>
  has(state.purchase, ({ ware }) => ware === what)

const INTRODUCTIONS = {
  stall: { after: 1, isWanted: (at) => at.has(at.state.wish) || hasBought(at, 'treat'), isNews: always },
  badges: { after: 1, isWanted: ({ state, has }) => has(state.badge), isNews: never },
  world: {
    after: 6,
    isWanted: ({ state, condition: { hero }, today, has }) =>
      has(state.exploration) ||
      has(state.admission) ||
      [...state.temple.values()].some(({ heroIds, archived }) => !archived && heroIds.includes(hero.id)) ||
      toolsOf(state, hero.id, today).length > FIRST_TOOLS,
    isNews: canPlay,
  },
  vale: { after: 11, isWanted: ({ state, has }) => has(state.valeLedger), isNews: canPlay },
  shop: { after: 16, isWanted: (at) => hasBought(at, 'item'), isNews: always },
  hospital: {
    after: 18,
    isWanted: ({ condition: { hp, maxHp, vitals } }) => hp < maxHp || !!vitals.lastBenchOn,
    isNews: never,
  },
  crier: { after: 21, isWanted: ({ state }) => bossSettingsOf(state).prize !== '', isNews: always },
  hotel: { after: 23, isWanted: (at) => at.condition.hp === 0 || hasBought(at, 'room'), isNews: never },
  bank: {
    after: 26,
    isWanted: ({ state, condition: { hero }, today, has }) =>
      has(state.goal) || accountsOf(state, hero.id).length > 0 || savingsOf(state, hero.id, today) !== 0,
    isNews: always,
  },
  depths: {
    after: 31,
    isWanted: ({ state, has }) => has(state.torch) || has(state.delve),
    isNews: (at) =>
      canPlay(at) && !at.condition.hero.little && ageOf(at.condition.hero, at.today) >= DEPTHS_AGE,
  },
} satisfies Record<string, Introduction>

export type LaterPlace = keyof typeof INTRODUCTIONS

/** In the order of their turns. */
export const LATER_PLACES = Object.keys(INTRODUCTIONS) as LaterPlace[]

export interface Introductions {
  /** The places that keep in the background, each with the paid quests still to go. None is locked. */
  quiet: Partial<Record<LaterPlace, number>>
  /** The one place that is pointed out. */
  fresh?: LaterPlace
}

export const isOneAtATime = (state: FamilyState): boolean => state.family.get('family')?.oneAtATime ?? true

/** A new hero meets one place at a time. One that they have been to, or have a use for, is never quiet. */
export function introductionsOf(state: FamilyState, condition: Condition, today: Day): Introductions {
  if (condition.level >= SEASONED_LEVEL || !isOneAtATime(state)) return { quiet: {} }
  const { id } = condition.hero
  const scene: Scene = {
    ...{ state, condition, today },
    has: (table, suits = always) => [...table.values()].some((row) => row.heroId === id && suits(row)),
  }
  const { places = [] } = seenBy(state, id)
  const { quests = 0 } = DEEDS.of(state, id, today)
  const introductions: Introductions = { quiet: {} }
  for (const place of LATER_PLACES) {
    const { after, isWanted, isNews }: Introduction = INTRODUCTIONS[place]
    if (places.includes(place) || isWanted(scene)) continue
    if (quests < after) introductions.quiet[place] = after - quests
    else if (quests < after + NEW_FOR && isNews(scene)) introductions.fresh ??= place
  }
  return introductions
}

/** The hero has gone to a place, whether or not its turn had come. */
export const meetPlace = heroAction<ByHero & { place: string }>((state, { heroId, place }, { level }) => {
  const { places = [], ...seen } = seenBy(state, heroId)
  const isNew = level < SEASONED_LEVEL && Object.hasOwn(INTRODUCTIONS, place) && !places.includes(place)
  return done(isNew ? [put({ ...seen, places: [...places, place] })] : [])
})
