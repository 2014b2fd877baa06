import type { QuestPlan } from '@/model/quest'
import type { CalendarPlan } from '../calendar/familyCalendar'
import { familyDay } from '../calendar/zone'
import { addQuests } from '../gm/compendium'
import { addHero, type HeroPlan } from '../gm/heroes'
import { setPin, setRecoveryPhrase } from '../gm/secrets'
import { changeCalendar, checkCalendar, checkFamilyName } from '../gm/settings'
import { type Action, done, inTurn, put, refuse, refuseFields } from '../outcome'
import { problemIf } from '../problems'
import type { FamilyState } from '@/model/state'

export interface FamilyPlan {
  name: string
  calendar: CalendarPlan
  pin: string
  recoveryPhrase: string
  /** The quests name their heroes by these ids. */
  heroes: { id: string; plan: HeroPlan }[]
  quests: QuestPlan[]
}

/** All of set-up as one action, so that no half-made family is ever saved. */
export const foundFamily: Action<FamilyPlan> = (state, plan, outer) => {
  if (state.family.size > 0) return refuse('family-exists')
  const problems = [
    ...checkFamilyName(plan.name),
    ...checkCalendar(plan.calendar),
    ...problemIf(plan.heroes.length === 0, 'heroes', 'pick-one'),
  ]
  if (problems.length > 0) return refuseFields(problems)
  const day = familyDay(outer.now.at, plan.calendar)
  const context = { ...outer, now: { at: outer.now.at, day } }
  const name = plan.name.trim()
  return inTurn(state, [
    () =>
      done([
        put({ kind: 'family', id: 'family', name, foundedOn: day, seed: context.newId(), ambushes: true }),
      ]),
    (next) => changeCalendar(next, plan.calendar, context),
    (next) => setPin(next, plan, context),
    (next) => setRecoveryPhrase(next, { phrase: plan.recoveryPhrase }, context),
    ...plan.heroes.map((hero) => (next: FamilyState) => addHero(next, hero, context)),
    (next) => addQuests(next, { plans: plan.quests }, context),
  ])
}
