import type { BeastLook } from '@/model/art'
import type { QuestPlan } from '@/model/quest'
import type { Quest } from '@/model/rows'
import type { Change } from '@/model/state'
import { type Day, LIMITS } from '@/model/terms'
import { earlierOf } from '../calendar/days'
import { nextRevision } from '../calendar/revisions'
import { isFixed } from '../calendar/series'
import { type Action, type Context, done, inTurn, put, refuse, refuseFields } from '../outcome'
import { checkText } from '../problems'
import { latestQuest } from '../quests/catalog'
import { checkPlan, tidyPlan } from '../quests/questPlan'

/** A count that is kept by claims needs all of them, so their months must be summed again. */
function reachOf({ schedule }: QuestPlan, today: Day): Day {
  return schedule.count !== null && !isFixed(schedule.repeat) ? earlierOf(schedule.start, today) : today
}

function revise(
  latest: Quest | undefined,
  plan: QuestPlan,
  rest: Pick<Quest, 'questId' | 'archived'>,
  context: Context,
): Change {
  const { now, newId } = context
  const quest: Quest = {
    ...latest,
    ...plan,
    ...rest,
    ...nextRevision(latest, now),
    kind: 'quest',
    id: newId(),
  }
  return put(quest, reachOf(plan, now.day))
}

/** An edit is a new revision from today on. It never changes history, or a claim already made. */
export const saveQuest: Action<{ questId?: string; plan: QuestPlan }> = (state, input, context) => {
  const latest = latestQuest(state, input.questId ?? '')
  if (input.questId !== undefined && !latest) return refuse('no-such-quest')
  const problems = checkPlan(input.plan)
  if (problems.length > 0) return refuseFields(problems)
  if (input.plan.heroIds.some((heroId) => !state.hero.has(heroId))) return refuse('no-such-hero')
  const questId = input.questId ?? context.newId()
  const change = revise(
    latest,
    tidyPlan(input.plan),
    { questId, archived: latest?.archived ?? false },
    context,
  )
  return done([change], [{ type: 'saved', id: questId }])
}

export const addQuests: Action<{ plans: QuestPlan[] }> = (state, { plans }, context) =>
  inTurn(
    state,
    plans.map((plan) => (current) => saveQuest(current, { plan }, context)),
  )

export const archiveQuest: Action<{ questId: string; archived: boolean }> = (state, input, context) => {
  const latest = latestQuest(state, input.questId)
  if (!latest) return refuse('no-such-quest')
  return done(latest.archived === input.archived ? [] : [revise(latest, latest, input, context)])
}

export const saveBeast: Action<{ beastId?: string; name: string; look: BeastLook }> = (
  state,
  input,
  { newId },
) => {
  if (input.beastId !== undefined && !state.beast.has(input.beastId)) return refuse('no-such-row')
  const problems = checkText('name', input.name, LIMITS.name)
  if (problems.length > 0) return refuseFields(problems)
  const id = input.beastId ?? newId()
  return done(
    [put({ kind: 'beast', id, name: input.name.trim(), look: input.look, archived: false })],
    [{ type: 'saved', id }],
  )
}

/** It is no longer offered for quests. Those that have it keep it. */
export const archiveBeast: Action<{ beastId: string; archived: boolean }> = (
  state,
  { beastId, archived },
) => {
  const beast = state.beast.get(beastId)
  return beast ? done([put({ ...beast, archived })]) : refuse('no-such-row')
}
