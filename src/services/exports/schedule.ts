import type { Quest } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import { addDays, dayOfSerial, laterOf, serialOf } from '../calendar/days'
import { calendarOf, calendarOn } from '../calendar/familyCalendar'
import { asCalendar, asDate, asText, asUtc, wordsOfQuest } from '../calendar/icalendar'
import { LAST_DAY } from '../calendar/rrule'
import { ruleText } from '../calendar/rrule/check'
import { parseRule, serialsOfRule, withImpliedDay } from '../calendar/rrule/expand'
import { ruleOfRepeat } from '../calendar/rrule/simple'
import { type FixedRepeat, isFixed } from '../calendar/series'
import { minutesOf } from '../calendar/zone'
import { outlookOf } from '../compendium/listing'
import { activeHero, activeHeroes } from '../hero/roster'
import { allQuests } from '../quests/catalog'
import { fixedSeries } from '../quests/fixedDays'
import { comingDays } from '../quests/preview'
import { movedDaysOf } from './movedDays'

/** The days of one event: its first, and from there a rule's, less `except`, and `also`. */
interface Days {
  first: Day
  rule?: string
  until?: Day
  except?: Day[]
  also?: Day[]
}

const TURN_DAYS = 366

const listed = ([first, ...also]: Day[]): Days[] => (first ? [{ first, also }] : [])

/** DTSTART has to be a day of the rule, so listed days before that make an event of their own. */
function ruledDays(state: FamilyState, quest: Quest, repeat: FixedRepeat, today: Day, taken: Day[]): Days[] {
  const { start, end, count } = quest.schedule
  const { COUNT, UNTIL, ...rule } =
    repeat.kind === 'rrule'
      ? withImpliedDay(parseRule(repeat.rule), start)
      : ruleOfRepeat(repeat, calendarOn(state, start).weekStart)
  const isEndless = end === null && count === null
  const last = isEndless ? LAST_DAY : (fixedSeries(state, quest)?.lastOnOrBefore(LAST_DAY)?.day ?? '')
  const coming = (days: Day[]): Day[] =>
    days.filter((day) => day >= laterOf(start, today) && day <= last).sort()
  const except = coming([...new Set([...(repeat.kind === 'rrule' ? repeat.except : []), ...taken])])
  const also = repeat.kind === 'rrule' ? coming(repeat.also).filter((day) => !except.includes(day)) : []
  const ends = !isEndless || !!COUNT || !!UNTIL
  const [from, to] = [serialOf(today), serialOf(last)]
  let [first, until]: (Day | undefined)[] = []
  for (const serial of serialsOfRule({ ...rule, COUNT, UNTIL }, start)) {
    if (!(serial <= to) || (first && !ends)) break
    if (serial < from) continue
    until = dayOfSerial(serial)
    if (!except.includes(until)) first ??= until
  }
  const day = first
  if (!day || (ends && until === day)) return listed([...new Set([...also, ...(day ? [day] : [])])].sort())
  const text = ruleText({ ...rule, BYHOUR: undefined, BYMINUTE: undefined, BYSECOND: undefined })
  const later = (days: Day[]): Day[] => days.filter((each) => each > day)
  return [
    { first: day, rule: text, until: ends ? until : undefined, except: later(except), also: later(also) },
    ...listed(also.filter((each) => each < day)),
  ]
}

/** Null for a one-off with no day. What depends on claims yet to be made has no days. The `taken` are left out. */
function daysOf(
  state: FamilyState,
  quest: Quest,
  heroId: string | null,
  today: Day,
  taken: Day[],
): (Days | null)[] {
  const { repeat, start } = quest.schedule
  if (repeat.kind === 'once' && repeat.dated && taken.includes(start)) return []
  if (heroId !== null && quest.sharing === 'turns' && quest.heroIds.length > 1 && repeat.kind !== 'once') {
    const turns = comingDays(state, quest, quest.questId, today, isFixed(repeat) ? TURN_DAYS : 1)
    const last = addDays(today, TURN_DAYS - 1)
    const own = turns.filter((turn) => turn.heroId === heroId).map(({ day }) => day)
    return listed(own.filter((day) => day <= last && !taken.includes(day)))
  }
  if (isFixed(repeat)) return ruledDays(state, quest, repeat, today, taken)
  const outlook = outlookOf(state, quest, today)
  if (outlook.state === 'due' || outlook.state === 'was-due') return [{ first: laterOf(outlook.day, today) }]
  return repeat.kind === 'once' && ['open', 'starts'].includes(outlook.state) ? [null] : []
}

/** Times have no zone, so each calendar shows them as the family's clock does, in summer and in winter. */
function timeLines({ first, rule, until, except = [], also = [] }: Days, time: string | null): string[] {
  const written = (day: Day): string => (time ? `${asDate(day)}T${time.replace(':', '')}00` : asDate(day))
  const line = (name: string, days: Day[]): string[] =>
    days.length > 0 ? [`${name}${time ? '' : ';VALUE=DATE'}:${days.map(written).join()}`] : []
  return [
    ...line('DTSTART', [first]),
    ...(time ? [] : line('DTEND', [addDays(first, 1)])),
    ...(rule ? [`RRULE:${rule}${until ? `;UNTIL=${written(until)}` : ''}`] : []),
    ...line('EXDATE', except),
    // Some programs leave out the start of an event with no rule, unless it is listed too.
    ...line('RDATE', rule || also.length === 0 ? also : [first, ...also]),
    'TRANSP:TRANSPARENT',
  ]
}

function linesOf(state: FamilyState, quest: Quest, heroId: string | null, today: Day): string[] {
  const everyone = heroId ? [heroId] : activeHeroes(state).map(({ id }) => id)
  const { taken, landings } = movedDaysOf(state, quest, everyone, today)
  // A time in the small hours belongs to the next date, so that quest takes the whole of its own day.
  const isLate = minutesOf(quest.dueTime ?? '00:00') < calendarOf(state).dayStartHour * 60

  function event(days: Days | null, name: string | number, heroIds: string[]): string[] {
    const kind = days ? 'VEVENT' : 'VTODO'
    const heroes = heroIds.flatMap((id) => activeHero(state, id)?.name ?? [])
    return [
      `BEGIN:${kind}`,
      `UID:${[quest.questId, heroId ?? 'all', name].join('.')}@chorebound`,
      `DTSTAMP:${asUtc(quest.at)}`,
      `SEQUENCE:${quest.number + taken.length}`,
      ...(days ? timeLines(days, isLate ? null : quest.dueTime) : []),
      ...wordsOfQuest(quest),
      ...heroes.map((hero) => `X-CHOREBOUND-HERO:${asText(hero)}`),
      `END:${kind}`,
    ]
  }

  const isOwn = heroId === null || quest.heroIds.includes(heroId)
  return [
    ...(isOwn ? daysOf(state, quest, heroId, today, taken) : []).flatMap((days, index) =>
      event(days, index, heroId ? [heroId] : quest.heroIds),
    ),
    ...landings.flatMap(({ from, on, heroIds }) => event({ first: on }, `${from}.${on}`, heroIds)),
  ]
}

/** The schedule from today on as an iCalendar file, for one hero or for all. `name` is the calendar's. */
export function scheduleIcs(
  state: FamilyState,
  today: Day,
  heroId: string | null,
  name = 'Chorebound',
): string {
  const quests = allQuests(state).filter(({ archived }) => !archived)
  return asCalendar(
    name,
    quests.flatMap((quest) => linesOf(state, quest, heroId, today)),
  )
}
