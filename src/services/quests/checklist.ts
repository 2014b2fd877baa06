import type { Chore, Occurrence } from '@/model/quest'
import type { Progress, Quest } from '@/model/rows'
import type { Change, FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import { addDays } from '../calendar/days'
import { partsAway } from '../calendar/presence'
import { drop } from '../outcome'
import { boardOf } from './board'
import { claimsOn, isSentBack } from './claimFacts'
import { occurrenceKey, shareKey } from './keys'
import { snoozedDuties } from './snoozed'

export interface ChecklistItem {
  chore: Chore
  /** Who ticked it. Empty while it is still to do. */
  tickedBy: string[]
}

interface Task {
  quest: Quest
  occurrence: Occurrence
}

/** A hero's own work on an occurrence. A send-back clears the ticks, but not what they gave. */
export function progressOf(
  state: FamilyState,
  { quest, occurrence }: Task,
  heroId: string,
  today: Day,
): Progress {
  const id = shareKey(occurrence, heroId)
  const round = claimsOn(state, occurrence).filter(
    (claim) => (quest.sharing === 'team' || claim.heroId === heroId) && isSentBack(state, claim),
  ).length
  const saved = state.progress.get(id)
  if (saved) return { ...saved, ticked: saved.round >= round ? saved.ticked : [], round, touchedOn: today }
  return {
    kind: 'progress',
    id,
    heroId,
    occurrence,
    ticked: [],
    round,
    gained: [],
    won: false,
    touchedOn: today,
  }
}

/** A Team's checklist is the union of its heroes' ticks. */
export function checklistOf(state: FamilyState, task: Task, heroId: string, today: Day): ChecklistItem[] {
  const heroIds = task.quest.sharing === 'team' ? task.quest.heroIds : [heroId]
  const work = heroIds.map((id) => progressOf(state, task, id, today))
  return task.quest.chores.map((chore) => ({
    chore,
    tickedBy: work.filter(({ ticked }) => ticked.includes(chore.id)).map((progress) => progress.heroId),
  }))
}

export const choresLeft = (checklist: ChecklistItem[]): number =>
  checklist.filter(({ tickedBy }) => tickedBy.length === 0).length

export function ticksByHero(checklist: ChecklistItem[]): Record<string, string[]> {
  const ticks: Record<string, string[]> = {}
  for (const { chore, tickedBy } of checklist) {
    for (const heroId of tickedBy) ticks[heroId] = [...(ticks[heroId] ?? []), chore.id]
  }
  return ticks
}

const DAYS_KEPT = 7

/** Clears away old ticks that no card needs any more, so that a hero's live document stays small. */
export function sweepProgress(state: FamilyState, heroId: string, today: Day): Change[] {
  const before = addDays(today, -DAYS_KEPT)
  const old = [...state.progress.values()].filter((row) => row.heroId === heroId && row.touchedOn < before)
  // Time away takes cards off the board that will come back.
  if (old.length === 0 || partsAway(state, heroId, today).length > 0) return []
  const cards = [...boardOf(state, heroId, today), ...snoozedDuties(state, heroId, today)]
  const onBoard = new Set(cards.map(({ occurrence }) => occurrenceKey(occurrence)))
  const isNeeded = ({ occurrence }: Progress): boolean => onBoard.has(occurrenceKey(occurrence))
  return old.filter((row) => !isNeeded(row)).map((row) => drop(row))
}
