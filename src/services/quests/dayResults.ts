import type { FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import { canStillRedo } from './claimFacts'
import { dutiesOn, type Duty, standingOf } from './duties'

/** `late` was claimed after its day. `by-sibling` is a shared quest that another hero did in time. */
export type Result = 'done' | 'late' | 'missed' | 'open' | 'excused' | 'by-sibling'

export interface DutyResult extends Duty {
  result: Result
}

function resultOf(state: FamilyState, duty: Duty, heroId: string, day: Day, today: Day): Result {
  const { own, taken, sentBack, excused } = standingOf(state, duty.quest, duty.occurrence, heroId, today)
  if (own && own.day <= day) return 'done'
  if (excused) return 'excused'
  if (taken && taken.day <= day) return 'by-sibling'
  if (own ?? taken) return 'late'
  const beingRedone = sentBack && sentBack.claim.day <= day && canStillRedo(sentBack.verdict, today)
  return day >= today || beingRedone ? 'open' : 'missed'
}

/** What fell due for a hero on one day, by that day's revisions, and what became of it. */
export function resultsOn(state: FamilyState, heroId: string, day: Day, today: Day): DutyResult[] {
  return dutiesOn(state, heroId, day)
    .filter((duty) => duty.dueDay === day)
    .map((duty) => ({ ...duty, result: resultOf(state, duty, heroId, day, today) }))
}
