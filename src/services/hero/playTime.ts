import type { Change, FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import { earlierOf, MINUTE } from '../calendar/days'
import { type Context, put } from '../outcome'

export const USUAL_PLAY_MINUTES = 30
export const WARNING_MS = 2 * MINUTE
/** A page of play notes the time this often. */
export const NOTE_EVERY_MS = 15_000
/** A longer silence is time spent elsewhere, such as in a quest fight, and doesn't count. */
const LONGEST_GAP_MS = 2 * NOTE_EVERY_MS

/** Null where the Game Master has set no limit. */
export function playMinutesOf(state: FamilyState): number | null {
  const { playMinutes = USUAL_PLAY_MINUTES } = state.family.get('family') ?? {}
  return playMinutes
}

/** On all devices together. A clock that is set back gives no time again. */
export function playLeftMs(state: FamilyState, heroId: string, today: Day): number {
  const rows = [...state.played.values()].filter((row) => row.heroId === heroId && row.day >= today)
  return Math.max(0, (playMinutesOf(state) ?? Infinity) * MINUTE - rows.reduce((sum, { ms }) => sum + ms, 0))
}

/** Counts the time since this device last did. */
export function countPlay(state: FamilyState, heroId: string, { now, device }: Context): Change[] {
  if (playMinutesOf(state) === null) return []
  const id = `${heroId}/${device}`
  const saved = state.played.get(id)
  const last = saved && saved.day >= now.day ? saved : { day: now.day, ms: 0, at: now.at }
  const gap = now.at - last.at
  const ms = last.ms + (gap > 0 && gap <= LONGEST_GAP_MS ? Math.round(gap) : 0)
  return [put({ kind: 'played', id, heroId, day: last.day, ms, at: now.at })]
}

/** Play time, springs, camps and the Vale's patches that were used under a clock that ran ahead count as used today. */
export function bringPlayBack(state: FamilyState, today: Day): Change[] {
  const played = [...state.played.values()].filter(({ day }) => day > today)
  const explored = [...state.exploration.values(), ...state.valeLedger.values()].filter(({ usedOn }) =>
    Object.values(usedOn).some((day) => day > today),
  )
  const byToday = (days: Record<string, Day>): Record<string, Day> =>
    Object.fromEntries(Object.entries(days).map(([room, day]) => [room, earlierOf(day, today)]))
  return [
    ...played.map((row) => put({ ...row, day: today })),
    ...explored.map((row) => put({ ...row, usedOn: byToday(row.usedOn) })),
  ]
}
