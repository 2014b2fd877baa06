import type { Family } from '@/model/rows'
import { type Instant, LIMITS } from '@/model/terms'
import { calendarOf, type CalendarPlan, calendarRevisions } from '../calendar/familyCalendar'
import { nextRevision } from '../calendar/revisions'
import { isZone } from '../calendar/zone'
import { type Action, done, put, refuse, refuseFields } from '../outcome'
import { bringCastsBack } from '../powers/castsAhead'
import { checkText, checkWhole, type FieldProblem, problemIf } from '../problems'
import { trustedSpansOf } from '../quests/trust'
import { bringFriendsBack } from '../fame/friends'
import { bringPlayBack } from '../hero/playTime'

export const checkFamilyName = (name: string): FieldProblem[] => checkText('name', name, LIMITS.name)

export type Settings = Pick<
  Family,
  | 'name'
  | 'ambushes'
  | 'trustedHour'
  | 'ranking'
  | 'playMinutes'
  | 'choresFirst'
  | 'photoDays'
  | 'openBoard'
  | 'oneAtATime'
>

const MINUTES_IN_A_DAY = 1440
const MOST_PHOTO_DAYS = 365

/** Once the Trusted Hour has been switched the other way. */
function spansAfter(family: Family, at: Instant): Family['trustedSpans'] {
  const spans = trustedSpansOf(family)
  return family.trustedHour
    ? spans.map(({ from, until }) => ({ from, until: until ?? at }))
    : [...spans, { from: at, until: null }]
}

export const changeSettings: Action<Partial<Settings>> = (state, input, { now }) => {
  const family = state.family.get('family')
  if (!family) return refuse('no-such-row')
  const { name = family.name, ambushes = family.ambushes } = input
  const { trustedHour = family.trustedHour ?? false, ranking = family.ranking ?? false } = input
  const { playMinutes, choresFirst, photoDays, openBoard, oneAtATime } = input
  const problems = [
    ...checkFamilyName(name),
    ...checkWhole('playMinutes', playMinutes ?? 0, 0, MINUTES_IN_A_DAY),
    ...checkWhole('photoDays', photoDays ?? 1, 1, MOST_PHOTO_DAYS),
  ]
  if (problems.length > 0) return refuseFields(problems)
  const spans = trustedHour === !!family.trustedHour ? {} : { trustedSpans: spansAfter(family, now.at) }
  const play = playMinutes === undefined ? {} : { playMinutes }
  const chores = choresFirst === undefined ? {} : { choresFirst }
  const photos = photoDays === undefined ? {} : { photoDays }
  const board = openBoard === undefined ? {} : { openBoard }
  const pace = oneAtATime === undefined ? {} : { oneAtATime }
  const optional = { ...spans, ...play, ...chores, ...photos, ...board, ...pace }
  return done([put({ ...family, name: name.trim(), ambushes, trustedHour, ranking, ...optional })])
}

export function checkCalendar({ zone, dayStartHour, weekStart }: CalendarPlan): FieldProblem[] {
  return [
    ...problemIf(!isZone(zone), 'zone', 'not-a-zone'),
    ...checkWhole('dayStartHour', dayStartHour, 0, LIMITS.dayStartHour),
    ...checkWhole('weekStart', weekStart, 1, 7),
  ]
}

export const changeCalendar: Action<CalendarPlan> = (
  state,
  { zone, dayStartHour, weekStart },
  { now, newId },
) => {
  const plan = { zone, dayStartHour, weekStart }
  const problems = checkCalendar(plan)
  if (problems.length > 0) return refuseFields(problems)
  const latest = calendarRevisions(state.calendar)[0]
  const old = calendarOf(state)
  if (latest && old.zone === zone && old.dayStartHour === dayStartHour && old.weekStart === weekStart)
    return done()
  return done([
    put({ ...latest, ...plan, ...nextRevision(latest, now), kind: 'calendar', id: newId() }, now.day),
  ])
}

/**
 * Once the clock has come back, claims made while it was ahead stay marked, even when their day arrives.
 * That says nothing of other devices' claims. A hero device names its heroes, and any other gives null.
 */
export const markClaimsFromTheFuture: Action<string[] | null> = (state, only, { now, device }) =>
  done(
    [...state.claim.values()]
      .filter(({ by, heroId }) => by === device && (!only || only.includes(heroId)))
      .filter((claim) => claim.madeOn > now.day && claim.oddClock !== 'ahead' && !state.verdict.has(claim.id))
      .map((claim) => put({ ...claim, oddClock: 'ahead' })),
  )

/** The Game Master says that today's date is right: daily things that were used in the future come back tomorrow. */
export const acceptClock: Action<null> = (state, _, { now }) => {
  const changes = [
    ...bringCastsBack(state, now),
    ...bringPlayBack(state, now.day),
    ...bringFriendsBack(state, now.day),
  ]
  for (const vitals of state.vitals.values()) {
    const ahead = (['lastBedRestOn', 'lastBenchOn'] as const).filter((rest) => (vitals[rest] ?? '') > now.day)
    if (ahead.length > 0)
      changes.push(put({ ...vitals, ...Object.fromEntries(ahead.map((rest) => [rest, now.day])) }))
  }
  for (const ambush of state.ambush.values()) {
    if (ambush.at > now.at) changes.push(put({ ...ambush, day: now.day, at: now.at, pending: null }))
  }
  for (const seen of state.seen.values()) if (seen.upTo > now.at) changes.push(put({ ...seen, upTo: now.at }))
  return done(changes)
}
