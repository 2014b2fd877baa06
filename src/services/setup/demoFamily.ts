import { DEMO_PIN } from '@/content/demo'
import FACES from '@/content/demoFaces.json'
import { LIBRARY } from '@/content/library'
import type { QuestPlan } from '@/model/quest'
import type { FamilyState } from '@/model/state'
import type { Day, QuestPart, TimeOfDay } from '@/model/terms'
import { addDays, daysFrom, MINUTE } from '../calendar/days'
import type { CalendarPlan } from '../calendar/familyCalendar'
import { familyDay, instantOf } from '../calendar/zone'
import { collectFame } from '../fame/collecting'
import { addQuests, saveQuest } from '../gm/compendium'
import { addHero, type HeroPlan } from '../gm/heroes'
import { approveAll } from '../gm/verdicts'
import { markNewsSeen, newsOf } from '../hero/news'
import { type Action, type Context, inTurn, type Outcome } from '../outcome'
import { boardOf } from '../quests/board'
import { allQuests } from '../quests/catalog'
import { claimQuest } from '../quests/claims'
import { furnishDemo, startSaving } from './demoGoods'
import { foundFamily } from './foundFamily'
import { starterPlan, type Wording } from './starters'

export interface DemoPlan {
  calendar: CalendarPlan
  word: Wording
}

type Step = (state: FamilyState) => Outcome
type Moment = (day: Day, time: TimeOfDay, minutesLater?: number) => Context

const DAYS_OF_HISTORY = 21

/** Starter quests by id. Fox has done `fox` and `both` for weeks; Owl joins today. */
const QUESTS: Record<string, { who: 'fox' | 'owl' | 'both'; part?: QuestPart }> = {
  'feed-the-cat': { who: 'both', part: 'morning' },
  'make-your-bed': { who: 'both' },
  'read-a-book': { who: 'fox', part: 'afternoon' },
  'tidy-your-toys': { who: 'owl', part: 'afternoon' },
  'tidy-your-room': { who: 'fox' },
  'set-the-table': { who: 'both' },
  'brush-your-teeth': { who: 'both' },
  'water-the-plants': { who: 'both' },
  'ten-minute-tidy': { who: 'both' },
}

/** Yesterday's claims of these are left for the visitor to approve. */
const WAITING = ['make-your-bed', 'read-a-book', 'set-the-table']
/** One slip, so that the streak is shorter than the history. */
const FORGOTTEN = { id: 'read-a-book', daysAgo: 9 }

/** Two weeks, so that the first payday has one whole week's interest to add. */
const SAVED_DAYS_AGO = 14

const DONE_AT: Record<QuestPart, TimeOfDay> = {
  morning: '07:35',
  afternoon: '16:10',
  any: '16:45',
  evening: '18:20',
}

function plansFor(who: string, heroIds: string[], start: Day, word: Wording): QuestPlan[] {
  return LIBRARY.filter(({ id }) => QUESTS[id]?.who === who).map((starter) => ({
    ...starterPlan(starter, heroIds, start, word),
    part: QUESTS[starter.id]?.part ?? starter.part,
  }))
}

/** Fox claims whatever is due, the Game Master approves it that evening, and Fox collects any badge. */
function liveDay(day: Day, at: Moment, forgotten: string[], unjudged: string[]): Step[] {
  const claim: Step = (state) =>
    inTurn(
      state,
      boardOf(state, 'fox', day)
        .filter(({ dueDay, quest }) => dueDay !== null && !forgotten.includes(quest.title))
        .map(({ occurrence, quest }, index) => (next) => {
          return claimQuest(next, { heroId: 'fox', occurrence }, at(day, DONE_AT[quest.part], index * 7))
        }),
    )
  const approve: Step = (state) => {
    const claimIds = boardOf(state, 'fox', day)
      .filter(({ quest }) => !unjudged.includes(quest.title))
      .flatMap((card) => card.claim?.id ?? [])
    return approveAll(state, { claimIds }, at(day, '20:15'))
  }
  return [claim, approve, (state) => collectFame(state, { heroId: 'fox' }, at(day, '20:20'))]
}

function shareWithOwl(state: FamilyState, plans: QuestPlan[], context: Context): Outcome {
  return inTurn(
    state,
    plans.map((plan) => (next) => {
      const questId = allQuests(next).find(({ title }) => title === plan.title)?.questId
      return saveQuest(next, { questId, plan }, context)
    }),
  )
}

function catchUpOnNews(state: FamilyState, context: Context): Outcome {
  const { tidings, newLevel } = newsOf(state, 'fox', context.now.day)
  return markNewsSeen(state, { heroId: 'fox', ids: tidings.map(({ id }) => id), level: newLevel }, context)
}

/** Plays three weeks through the real actions. All of it lies before today, so it is right at any hour. */
export const foundDemoFamily: Action<DemoPlan> = (state, { calendar, word }, outer) => {
  const today = familyDay(outer.now.at, calendar)
  const first = addDays(today, -DAYS_OF_HISTORY)
  const yesterday = addDays(today, -1)
  const now: Context = { ...outer, now: { at: outer.now.at, day: today }, latestDay: today }
  const at: Moment = (day, time, minutesLater = 0) => ({
    ...outer,
    now: { at: instantOf(day, time, calendar) + minutesLater * MINUTE, day },
    latestDay: day,
  })
  const titleOf = (id: string): string => word(`library.${id}.title`)
  const fox: HeroPlan = { name: word('demo.fox'), age: 9, heroClass: 'mage', calm: false, face: FACES.fox }
  const owl: HeroPlan = { name: word('demo.owl'), age: 7, heroClass: 'warrior', calm: false, face: FACES.owl }
  const family = {
    name: word('demo.family'),
    calendar,
    pin: DEMO_PIN,
    recoveryPhrase: outer.newId(),
    heroes: [{ id: 'fox', plan: fox }],
    quests: ['fox', 'both'].flatMap((who) => plansFor(who, ['fox'], first, word)),
  }
  return inTurn(state, [
    (next) => foundFamily(next, family, at(first, '07:00')),
    ...daysFrom(first, yesterday).flatMap((day): Step[] => [
      ...liveDay(
        day,
        at,
        day === addDays(today, -FORGOTTEN.daysAgo) ? [titleOf(FORGOTTEN.id)] : [],
        day === yesterday ? WAITING.map(titleOf) : [],
      ),
      ...(day === addDays(today, -SAVED_DAYS_AGO)
        ? [(next: FamilyState) => startSaving(next, word, at(day, '20:30'))]
        : []),
    ]),
    (next) => catchUpOnNews(next, now),
    (next) => addHero(next, { id: 'owl', plan: owl }, now),
    (next) => shareWithOwl(next, plansFor('both', ['fox', 'owl'], first, word), now),
    (next) => addQuests(next, { plans: plansFor('owl', ['owl'], today, word) }, now),
    (next) => furnishDemo(next, word, now),
    ...['fox', 'owl'].map(
      (heroId): Step =>
        (next) =>
          collectFame(next, { heroId }, now),
    ),
  ])
}
