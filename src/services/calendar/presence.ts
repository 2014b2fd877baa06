import type { Away, Hero } from '@/model/rows'
import type { FamilyState, Table } from '@/model/state'
import { type Day, DAY_PARTS, type DayPart, type QuestPart } from '@/model/terms'
import { memoOn } from '../memo'
import { daysBetween, weekdayOf } from './days'

export function awayCovers(away: Away, heroId: string, day: Day): boolean {
  if (day < away.from || (away.to !== null && day > away.to)) return false
  if (away.heroIds && !away.heroIds.includes(heroId)) return false
  if (!away.pattern) return true
  const week = Math.floor(daysBetween(away.from, day) / 7)
  return week % away.pattern.everyWeeks === 0 && away.pattern.weekdays.includes(weekdayOf(day))
}

const knownParts = memoOn((_: Table<'away'>) => new Map<string, DayPart[]>())

export function partsAway(state: FamilyState, heroId: string, day: Day): DayPart[] {
  const known = knownParts(state.away)
  let parts = known.get(`${heroId}/${day}`)
  if (!parts) {
    const aways = [...state.away.values()].filter((away) => awayCovers(away, heroId, day))
    parts = DAY_PARTS.filter((part) => aways.some((away) => away.parts.includes(part)))
    known.set(`${heroId}/${day}`, parts)
  }
  return parts
}

/** A quest for any time of day is only set aside when the whole day is away. */
export function isAway(state: FamilyState, heroId: string, day: Day, part: QuestPart = 'any'): boolean {
  const parts = partsAway(state, heroId, day)
  return part === 'any' ? parts.length === DAY_PARTS.length : parts.includes(part)
}

export function isArchivedOn(hero: Hero | undefined, day: Day): boolean {
  return !hero || hero.archived.some(({ from, until }) => from <= day && (until === null || day < until))
}

export function isPresent(state: FamilyState, heroId: string, day: Day, part: QuestPart): boolean {
  return !isArchivedOn(state.hero.get(heroId), day) && !isAway(state, heroId, day, part)
}
