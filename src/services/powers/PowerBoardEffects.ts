import type { Occurrence } from '@/model/quest'
import type { Power, Row } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import { BOARD_EFFECTS, type BoardEffect, type Day, type Instant } from '@/model/terms'
import { addDays, DAY_MS, HOUR } from '../calendar/days'
import { calendarOn } from '../calendar/familyCalendar'
import { isPresent } from '../calendar/presence'
import { instantOf, startOfDay } from '../calendar/zone'
import { type Now, refuse, type Refused } from '../outcome'
import { boardOf, type Card } from '../quests/board'
import { openCard } from '../quests/claims'
import type { Delay } from '../quests/delays'
import { dutiesOfQuest, type Duty } from '../quests/duties'
import { occurrenceKey } from '../quests/keys'

type QuestEffects = Row<'questEffects'>

/** Undefined for an in-game Power, and for an effect that a later version added. */
export const boardEffectOf = ({ realm, boardEffect }: Power): BoardEffect | undefined =>
  BOARD_EFFECTS.find((effect) => realm === 'life' && effect === boardEffect)

export const picksQuest = (effect: BoardEffect | undefined): effect is Delay['effect'] =>
  effect === 'snooze' || effect === 'extra-time'

/** When a quest that is put off is next due. `merged` is tomorrow as one with its next occurrence, and `twice` beside it. */
export type Outlook = 'today' | 'tomorrow' | 'merged' | 'twice' | 'when-back'

/** What a board effect will write, once it has passed its checks. */
export interface BoardPlan {
  effects?: QuestEffects
  /** The quest that is put off, and the day that it then falls due. */
  delay?: { occurrence: Occurrence; to: Day }
  outlook?: Outlook
}

/** A quest's due time on a day, or else the end of that day. */
function deadlineOn(state: FamilyState, { quest }: Pick<Card, 'quest'>, day: Day): Instant {
  const calendar = calendarOn(state, day)
  return quest.dueTime ? instantOf(day, quest.dueTime, calendar) : startOfDay(addDays(day, 1), calendar)
}

/** The hero's row without what has passed, so that it stays small. */
function effectsInForce(state: FamilyState, heroId: string, now: Now): QuestEffects {
  const saved: QuestEffects = state.questEffects.get(heroId) ?? { kind: 'questEffects', id: heroId, heroId }
  const { snoozedOn = {}, extendedUntil = {} } = saved
  return {
    ...saved,
    snoozedOn: Object.fromEntries(Object.entries(snoozedOn).filter(([, day]) => day >= now.day)),
    extendedUntil: Object.fromEntries(Object.entries(extendedUntil).filter(([, until]) => until > now.at)),
  }
}

/** Undefined for a card that would not come back, since a Power moves a quest and never drops one. */
function outlookOf(
  state: FamilyState,
  heroId: string,
  { key, quest }: Card,
  today: Day,
): Outlook | undefined {
  const { kind } = quest.schedule.repeat
  const isIt = ({ occurrence }: Duty): boolean => occurrenceKey(occurrence) === key
  const duty = dutiesOfQuest(state, quest, heroId, today).find(isIt)
  // A bounty is never due, and neither is what is only on the board to be put right.
  if (kind === 'bounty' || !duty) return undefined
  const tomorrow = addDays(today, 1)
  if (!isPresent(state, heroId, tomorrow, quest.part)) return 'when-back'
  const next = dutiesOfQuest(state, quest, heroId, tomorrow)
  if (next.length > 0) return next.some(isIt) ? 'tomorrow' : 'merged'
  return kind === 'per-week' || duty.dueDay === null ? undefined : 'tomorrow'
}

function planDelay(
  state: FamilyState,
  effects: QuestEffects,
  effect: Delay['effect'],
  occurrence: Occurrence,
  now: Now,
): BoardPlan | Refused {
  const { heroId, snoozedOn, extendedUntil } = effects
  const key = occurrenceKey(occurrence)
  if (snoozedOn?.[key] === now.day) return refuse('already-snoozed')
  const card = openCard(state, { heroId, occurrence }, now.day)
  if ('refusal' in card) return card
  const outlook = outlookOf(state, heroId, card, now.day)
  if (!outlook) return refuse('cannot-wait')
  if (effect === 'snooze') {
    const delay = { occurrence, to: addDays(now.day, 1) }
    return { delay, outlook, effects: { ...effects, snoozedOn: { ...snoozedOn, [key]: now.day } } }
  }
  if (card.dueDay === null) return refuse('no-deadline')
  if (extendedUntil?.[key] || card.dueDay > now.day) return refuse('already-extended')
  const to = addDays(card.dueDay, 1)
  const until = deadlineOn(state, card, to)
  if (until <= now.at) return refuse('too-overdue')
  const standsBeside = outlook === 'merged' && card.quest.schedule.repeat.kind !== 'after-done'
  return {
    delay: { occurrence, to },
    outlook: to === now.day ? 'today' : standsBeside ? 'twice' : outlook,
    effects: { ...effects, extendedUntil: { ...extendedUntil, [key]: until } },
  }
}

/** The first step of a cast: the board effect's own checks. It changes nothing. */
export function planBoardEffect(
  state: FamilyState,
  effect: BoardEffect,
  { heroId, occurrence }: { heroId: string; occurrence?: Occurrence | undefined },
  now: Now,
): BoardPlan | Refused {
  const effects = effectsInForce(state, heroId, now)
  switch (effect) {
    case 'none':
      return {}
    case 'quiet-day':
      return { effects: { ...effects, noEncountersUntil: now.at + DAY_MS } }
    case 'trusted-hour':
      if (!state.family.get('family')?.trustedHour) return refuse('trust-off')
      return { effects: { ...effects, trustedUntil: now.at + HOUR } }
    default:
      return occurrence ? planDelay(state, effects, effect, occurrence, now) : refuse('pick-a-quest')
  }
}

export interface QuestPick {
  card: Card
  plan: BoardPlan | Refused
}

/** The hero's open quests for the picker, those that can be picked first. */
export function questPicks(
  state: FamilyState,
  heroId: string,
  effect: Delay['effect'],
  now: Now,
): QuestPick[] {
  return boardOf(state, heroId, now.day)
    .filter((card) => card.state === 'open')
    .map((card) => ({ card, plan: planBoardEffect(state, effect, { heroId, ...card }, now) }))
    .sort((one, other) => Number('refusal' in one.plan) - Number('refusal' in other.plan))
}
