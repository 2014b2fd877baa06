import { type Badge, BADGES } from '@/content/badges'
import type { BossId } from '@/content/bosses'
import type { Power, Quest } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import { daysFrom } from '../calendar/days'
import { levelOf } from '../hero/levels'
import { activeHeroes } from '../hero/roster'
import { groupBy } from '../lists'
import { earningsOf, rewardOf } from '../quests/ledger'
import { bossOf } from './boss'
import { cheerOn } from './history'
import { thisWeek, weekBefore } from './weeks'
import { type Win, winsSince } from './wins'

/** One line of good news. The crier has no other kind, and never names an amount of gold. */
export type Cry = { day: Day; heroIds: string[] } & (
  | { type: 'boss'; boss: BossId }
  | { type: 'level'; level: number }
  | { type: 'badges'; badges: Badge[] }
  | { type: 'wins'; count: number; quests: Quest[] }
  | { type: 'cheers'; notes: string[] }
  | { type: 'casts'; powers: Power[] }
)

export interface CriedDay {
  day: Day
  cries: Cry[]
}

const MOST_CHEERS = 3

const distinct = <Item>(items: Item[], keyOf: (item: Item) => string): Item[] => [
  ...new Map(items.map((item) => [keyOf(item), item])).values(),
]

function byDay<Item>(
  items: Item[],
  dayOf: (item: Item) => Day,
  cry: (day: Day, items: Item[]) => Cry,
): Cry[] {
  return [...groupBy(items, dayOf)].map(([day, group]) => cry(day, group))
}

function bossCries(state: FamilyState, first: Day, today: Day): Cry[] {
  const cries: Cry[] = []
  for (let week = thisWeek(state, today); week.last >= first; week = weekBefore(state, week)) {
    const boss = bossOf(state, week, today)
    if (boss?.fellOn) cries.push({ type: 'boss', day: boss.fellOn, heroIds: [], boss: boss.id })
  }
  return cries
}

/** Worked back from the XP of today, so a level that was undone is never cried. */
function levelCries(state: FamilyState, heroId: string, wins: Win[], days: Day[], today: Day): Cry[] {
  const gifts = [...state.grant.values()].filter((grant) => grant.heroId === heroId && grant.source === 'gm')
  const gains = [
    ...wins.map(({ claim }) => ({ day: claim.day, xp: rewardOf(state, claim).xp })),
    ...gifts.map(({ day, amounts }) => ({ day, xp: amounts.xp })),
  ]
  const gainsOn = groupBy(gains, ({ day }) => (day > today ? today : day))
  let xp = earningsOf(state, heroId, today).xp
  let level = levelOf(xp)
  return days.flatMap((day): Cry[] => {
    const reached = level
    for (const gain of gainsOn.get(day) ?? []) xp -= gain.xp
    level = Math.min(level, levelOf(xp))
    return level < reached ? [{ type: 'level', day, heroIds: [heroId], level: reached }] : []
  })
}

function heroCries(state: FamilyState, heroId: string, allWins: Win[], days: Day[], today: Day): Cry[] {
  const heroIds = [heroId]
  const wins = allWins.filter((win) => win.heroIds.includes(heroId))
  const badges = BADGES.flatMap((badge) => {
    const day = state.badge.get(`${heroId}/${badge.id}`)?.day
    return day ? [{ day, badge }] : []
  })
  const cheers = wins
    .filter(({ claim }) => claim.heroId === heroId)
    .map(({ claim }) => ({ day: claim.day, note: cheerOn(state, claim) }))
    .filter(({ note }) => note !== '')
  const casts = [...state.cast.values()]
    .filter((cast) => cast.heroId === heroId)
    .sort((one, other) => one.at - other.at)
    .flatMap(({ day, revision }) => {
      const power = state.power.get(revision)
      return power ? [{ day, power }] : []
    })
  const dayOf = ({ day }: { day: Day }): Day => day
  return [
    ...levelCries(state, heroId, wins, days, today),
    ...byDay(badges, dayOf, (day, all) => ({
      type: 'badges',
      day,
      heroIds,
      badges: all.map((each) => each.badge),
    })),
    ...byDay(cheers, dayOf, (day, all) => {
      const notes = [...new Set(all.map(({ note }) => note))].slice(-MOST_CHEERS)
      return { type: 'cheers', day, heroIds, notes }
    }),
    ...byDay(casts, dayOf, (day, all) => {
      const powers = distinct(
        all.map((each) => each.power),
        ({ powerId }) => powerId,
      )
      return { type: 'casts', day, heroIds, powers }
    }),
  ]
}

/** A day's wins are one line for the whole family, so that it is short and sets no sibling against another. */
function winCries(wins: Win[], heroIds: string[]): Cry[] {
  return byDay(
    wins.filter((win) => win.heroIds.some((id) => heroIds.includes(id))),
    ({ claim }) => claim.day,
    (day, all) => ({
      type: 'wins',
      day,
      heroIds: heroIds.filter((id) => all.some((win) => win.heroIds.includes(id))),
      count: all.length,
      quests: distinct(
        all.map(({ quest }) => quest),
        ({ questId }) => questId,
      ),
    }),
  )
}

/** The days that have news, latest first. History must be open from the start of `first`'s week. */
export function criesSince(state: FamilyState, first: Day, today: Day): CriedDay[] {
  const days = daysFrom(first, today).reverse()
  const heroIds = activeHeroes(state).map(({ id }) => id)
  const wins = winsSince(state, first, today)
  const cries = groupBy(
    [
      ...bossCries(state, first, today),
      ...winCries(wins, heroIds),
      ...heroIds.flatMap((heroId) => heroCries(state, heroId, wins, days, today)),
    ],
    ({ day }) => day,
  )
  return days.filter((day) => cries.has(day)).map((day) => ({ day, cries: cries.get(day) ?? [] }))
}
