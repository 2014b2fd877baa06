import type { Claim, Quest } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import { isPresent } from '../calendar/presence'
import { boardOf, type Card } from '../quests/board'
import { questOn } from '../quests/catalog'
import { verdictOn } from '../quests/claimFacts'
import { occurrenceKey, shareKey } from '../quests/keys'
import { snoozedDuties } from '../quests/snoozed'
import type { Cell } from './catchUp'

export type TaskState =
  | 'open'
  | 'overdue'
  | 'sent-back'
  | 'bounty'
  | 'waiting'
  | 'by-sibling'
  | 'done'
  | 'excused'
  | 'snoozed'
  | 'extended'

/** One of a hero's quests today, and what the Game Master can do about it. */
export interface Task {
  key: string
  cell: Cell
  quest: Quest
  state: TaskState
  dueDay: Day | null
  claim?: Claim
  can: { markDone: boolean; excuse: boolean; undo: boolean }
  /** The heroes who could take this turn instead. */
  swapTo: string[]
}

function stateOfCard(card: Card, today: Day): TaskState {
  if (card.takenBySibling) return 'by-sibling'
  if (card.state !== 'open') return card.state
  if (card.sentBack) return 'sent-back'
  if (card.quest.schedule.repeat.kind === 'bounty') return 'bounty'
  if ((card.dueDay ?? today) > today) return 'extended'
  return card.overdue ? 'overdue' : 'open'
}

function taskOfCard(state: FamilyState, card: Card, heroId: string, today: Day): Task {
  const { key, occurrence, quest, dueDay, claim } = card
  const isOpen = card.state === 'open'
  const isFree = (id: string): boolean =>
    id !== heroId && isPresent(state, id, today, quest.part) && !state.excuse.has(shareKey(occurrence, id))
  return {
    key,
    cell: { heroId, occurrence, day: today },
    quest,
    state: stateOfCard(card, today),
    dueDay,
    claim,
    can: {
      markDone: card.state !== 'done' && !card.takenBySibling,
      excuse: isOpen && quest.schedule.repeat.kind !== 'bounty',
      undo: card.state === 'done' && !!claim && !!verdictOn(state, claim),
    },
    swapTo: isOpen && quest.sharing === 'turns' && !card.delay ? quest.heroIds.filter(isFree) : [],
  }
}

/** The hero's board, followed by what was snoozed or excused today, which the hero no longer sees. */
export function tasksOf(state: FamilyState, heroId: string, today: Day): Task[] {
  const onBoard = boardOf(state, heroId, today).map((card) => taskOfCard(state, card, heroId, today))
  const snoozed = snoozedDuties(state, heroId, today).map(({ quest, occurrence, dueDay }): Task => {
    const can = { markDone: true, excuse: true, undo: false }
    const cell = { heroId, occurrence, day: today }
    return { key: occurrenceKey(occurrence), cell, quest, state: 'snoozed', dueDay, can, swapTo: [] }
  })
  const excused = [...state.excuse.values()].flatMap(({ occurrence, ...excuse }): Task[] => {
    const key = occurrenceKey(occurrence)
    if (excuse.heroId !== heroId || excuse.day !== today || onBoard.some((task) => task.key === key))
      return []
    const quest = questOn(state, occurrence.questId, today)
    if (!quest) return []
    const can = { markDone: false, excuse: false, undo: true }
    const cell = { heroId, occurrence, day: today }
    return [{ key, cell, quest, state: 'excused', dueDay: null, can, swapTo: [] }]
  })
  return [...onBoard, ...snoozed, ...excused]
}
